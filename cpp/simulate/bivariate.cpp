#include "simulate/bivariate.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "numeric/line_search.hpp"
#include "numeric/normal_height.hpp"
#include "simulate/errors.hpp"

namespace regression {
namespace {

// Integrals are sums at equal steps, in standard units. For densities this smooth, the error of
// that falls faster than any power of the step.
constexpr double step = 0.1;
constexpr int stepsEachWay = 100;
constexpr double gridReach = 3.5;

/// With both variables in standard units.
double heightAt(const BivariateQuery& query, double a, double b) {
  if (query.law == PairLaw::twisted) {
    const double bell = std::exp(-(a * a + b * b) / 2);
    return bell * (1 + a * b * bell) / (2 * std::numbers::pi);
  }
  const double rest = std::sqrt(1 - query.correlation * query.correlation);
  const auto normal = [&](double rho) {
    return normalHeight(a) * normalHeight((b - rho * a) / rest) / rest;
  };
  const double own = normal(query.correlation);
  return query.law == PairLaw::normal ? own : (own + normal(-query.correlation)) / 2;
}

/// The distribution of `unit` × t, where the density of t is proportional to `height`.
DensityCurve curveOf(const RealFunction& height, double unit) {
  DensityCurve curve;
  double mass = 0;
  double squares = 0;
  for (int k = -stepsEachWay; k <= stepsEachWay; ++k) {
    const double x = curve.x.emplace_back(k * step * unit);
    const double weight = curve.density.emplace_back(height(k * step));
    mass += weight;
    curve.mean += weight * x;
    squares += weight * x * x;
  }
  curve.mean /= mass;
  curve.sd = std::sqrt(squares / mass - curve.mean * curve.mean);
  for (int k = 0; double& density : curve.density) {
    density /= mass * step * unit;
    curve.normal.push_back(normalHeight((curve.x[k++] - curve.mean) / curve.sd) / curve.sd);
    curve.gap = std::max(curve.gap, std::abs(density - curve.normal.back()));
  }
  return curve;
}

/// Of onA × a + onB × b, with b in standard units: the integral along each line where it is fixed.
DensityCurve combinationOf(const BivariateQuery& query, double onA, double onB) {
  const double length = std::hypot(onA, onB);
  const auto along = [&, c = onA / length, s = onB / length](double t) {
    double sum = 0;
    for (int k = -stepsEachWay; k <= stepsEachWay; k += 2) {
      sum += heightAt(query, t * c - k * step * s, t * s + k * step * c);
    }
    return sum;
  };
  return curveOf(along, length);
}

DensityCurve conditionalOf(const BivariateQuery& query, double a) {
  return curveOf([&](double b) { return heightAt(query, a, b); }, query.sd);
}

/// Each of the densities falls all the way along any ray from the centre.
DensityContour contourOf(const BivariateQuery& query, double share) {
  constexpr int rays = 180;
  const double level = share * heightAt(query, 0, 0);
  DensityContour contour{.height = level / query.sd};
  for (int ray = 0; ray <= rays; ++ray) {
    const double c = std::cos(2 * std::numbers::pi * ray / rays);
    const double s = std::sin(2 * std::numbers::pi * ray / rays);
    const double reach =
        root([&](double r) { return heightAt(query, r * c, r * s) - level; }, 0, 4);
    contour.a.push_back(reach * c);
    contour.b.push_back(reach * s * query.sd);
  }
  return contour;
}

SurfaceGrid gridOf(const BivariateQuery& query) {
  constexpr int cells = 36;
  SurfaceGrid grid;
  for (int i = 0; i <= cells; ++i) grid.x.push_back(gridReach * (2 * i - cells) / cells);
  grid.z = grid.x;
  for (const double b : grid.z) {
    for (const double a : grid.x) grid.y.push_back(heightAt(query, a, b / query.sd) / query.sd);
  }
  return grid;
}

}  // namespace

Bivariate bivariateDensity(const BivariateQuery& query) {
  checkBetween("correlation", query.correlation, -0.95, 0.95);
  checkBetween("sd", query.sd, 0.01, 100);
  checkBetween("given", query.given, -gridReach, gridReach);
  checkBetween("weight", query.weight, -100, 100);
  Bivariate pair{.grid = gridOf(query),
                 .a = combinationOf(query, 1, 0),
                 .b = combinationOf(query, 0, query.sd),
                 .combination = combinationOf(query, 1, query.weight * query.sd),
                 .conditional = conditionalOf(query, query.given)};
  for (const double share : {0.05, 0.25, 0.5, 0.75}) {
    pair.contours.push_back(contourOf(query, share));
  }
  for (const double b : pair.grid.z) {
    pair.slice.push_back(heightAt(query, query.given, b / query.sd) / query.sd);
  }
  for (const double a : pair.grid.x) pair.conditionalMeans.push_back(conditionalOf(query, a).mean);
  for (int k = -stepsEachWay; k <= stepsEachWay; k += 2) {
    for (int j = -stepsEachWay; j <= stepsEachWay; j += 2) {
      pair.correlation += 4 * k * j * std::pow(step, 4) * heightAt(query, k * step, j * step);
    }
  }
  pair.covariance = Matrix(2, 2);
  pair.covariance(0, 0) = pair.a.sd * pair.a.sd;
  pair.covariance(1, 1) = pair.b.sd * pair.b.sd;
  pair.covariance(0, 1) = pair.covariance(1, 0) = pair.correlation * query.sd;
  pair.slope = pair.covariance(0, 1) / pair.covariance(0, 0);
  return pair;
}

}  // namespace regression
