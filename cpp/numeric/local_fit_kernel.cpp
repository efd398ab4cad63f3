#include <algorithm>
#include <cmath>
#include <cstring>

#include "numeric/exponential.hpp"
#include "numeric/local_regression.hpp"

namespace regression {
namespace {

/// The cells of one neighbourhood. `w` is the weight of one of a cell's points.
struct Local {
  int size;
  const double* count;
  const double* y;
  double* w;
  double* u;
};

/// The polynomials 1, u − a and (u − b)(u − a) − c, which are orthogonal under the weights, and
/// their squared lengths. A length of 0 marks one that the points cannot settle.
struct Polynomials {
  double a = 0;
  double b = 0;
  double c = 0;
  double constant = 0;
  double linear = 0;
  double quadratic = 0;
};

Polynomials polynomialsOf(const Local& local, int degree) {
#pragma clang fp reassociate(on)
  const auto [size, count, y, w, u] = local;
  double total = 0;
  double moment = 0;
  for (int i = 0; i < size; ++i) {
    total += count[i] * w[i];
    moment += count[i] * w[i] * u[i];
  }
  Polynomials p{.a = moment / total, .constant = total};
  if (degree == 0) return p;
  const double a = p.a;
  double linear = 0;
  double skew = 0;
  for (int i = 0; i < size; ++i) {
    const double square = count[i] * w[i] * (u[i] - a) * (u[i] - a);
    linear += square;
    skew += square * u[i];
  }
  if (!(linear > 1e-280)) return p;
  p.linear = linear;
  if (degree == 1) return p;
  const double b = p.b = skew / linear;
  const double c = p.c = linear / total;
  double quadratic = 0;
  for (int i = 0; i < size; ++i) {
    const double bend = (u[i] - b) * (u[i] - a) - c;
    quadratic += count[i] * w[i] * bend * bend;
  }
  if (quadratic > 1e-20 * linear * (c + (b - a) * (b - a))) p.quadratic = quadratic;
  return p;
}

/// At u = `at`, where a point would have weight 1.
LocalValue valueOf(const Local& local, const Polynomials& p, double at) {
#pragma clang fp reassociate(on)
  const auto [size, count, y, w, u] = local;
  const auto [a, b, c, constant, linear, quadratic] = p;
  const double bendAt = (at - b) * (at - a) - c;
  const double level = 1 / constant;
  const double slope = linear > 0 ? (at - a) / linear : 0;
  const double bend = quadratic > 0 ? bendAt / quadratic : 0;
  double value = 0;
  double variance = 0;
  for (int i = 0; i < size; ++i) {
    const double share = w[i] * (level + slope * (u[i] - a) + bend * ((u[i] - b) * (u[i] - a) - c));
    value += count[i] * share * y[i];
    variance += count[i] * share * share;
  }
  return {value, variance, level + slope * (at - a) + bend * bendAt};
}

}  // namespace

LocalValue LocalRegression::fitAt(double x, Neighbourhood around, const Condensed& cells,
                                  int omitted) const {
  const Window window = windowAt(x, around, omitted);
  const auto [first, end, nearest, reach] = window;
  const Run run = gathered(window, around, cells);
  const int size = run.size;
  if (std::ssize(scratch_) < 2 * size + 2) scratch_.resize(2 * size + 2);
  const Local local{size, run.weight, run.y, scratch_.data(), &scratch_[size + 1]};
  const double* const places = run.x;
  double* const w = local.w;

  // Measuring from the nearest cell keeps the digits of a slope that rests on tiny weights.
  const double origin = cells_.x[nearest];
  const double least = std::abs(origin - x);
  const double unit = reach > 0 ? 1 / reach : 0;
  for (int i = 0; i < size; ++i) local.u[i] = (places[i] - origin) * unit;
  if (around.gaussian) {
    const double rate = 1 / around.size;
    for (int i = 0; i < size; i += 2) {
      const Pair distance =
          __builtin_elementwise_abs(Pair{places[i], places[std::min(i + 1, size - 1)]} - x);
      const Pair power = -0.5 * (distance - least) * rate * ((distance + least) * rate);
      const Pair weight = decay(power);
      std::memcpy(w + i, &weight, sizeof weight);
    }
  } else if (least < reach * (1 - 1e-12)) {
    for (int i = 0; i < size; ++i) {
      const double share = std::abs(places[i] - x) * unit;
      const double left = 1 - share * share * share;
      w[i] = left > 1e-12 ? left * left * left : 0;
    }
  } else {  // The whole neighbourhood ties at one distance.
    for (int i = 0; i < size; ++i) w[i] = std::abs(places[i] - x) <= least;
  }
  if (omitted >= first && omitted < end) w[omitted - first] = 0;

  LocalValue fit = valueOf(local, polynomialsOf(local, around.degree), (x - origin) * unit);
  fit.value += centre_;
  return fit;
}

}  // namespace regression
