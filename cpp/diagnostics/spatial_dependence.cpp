#include "diagnostics/spatial_dependence.hpp"

#include <cmath>
#include <utility>

#include "models/offers.hpp"
#include "models/orthonormal.hpp"
#include "models/spatial/places.hpp"
#include "numeric/dense.hpp"
#include "numeric/distributions.hpp"

namespace regression {
namespace {

Vector scaledVector(const Model& model) {
  if (const auto reason = whyNoResiduals(model)) refuse("perfectFit", *reason);
  const auto residuals = scaledResiduals(model);
  return Eigen::Map<const Vector>(residuals.data(), std::ssize(residuals));
}

std::shared_ptr<const Places> testedPlaces(const Model& model) {
  model.require(Offer::leastSquares);
  if (model.frame().weights || model.frame().offset) {
    refuse("notOffered", "The spatial tests are for least squares with no weights and no offset.");
  }
  return placesOf(model);
}

}  // namespace

Moran moranOf(const Model& model) {
  const auto places = testedPlaces(model);
  const Neighbours& neighbours = places->neighbours;
  const Vector e = scaledVector(model);
  const Matrix q = orthonormalOf(model.estimate(), model.frame()).design;
  // Only the symmetric part U of W counts in a quadratic form.
  const Matrix uq = (neighbours.lagged(q) + neighbours.spread(q)) / 2;
  const Matrix inner = transposeProduct(q, uq);
  const double df = model.estimate().dfResidual;
  Moran moran{e.dot(neighbours.lagged(e).col(0)) / e.squaredNorm(), -inner.trace() / df};
  moran.variance = (neighbours.traceOfSquares() + 2 * inner.squaredNorm() - 4 * uq.squaredNorm() -
                    2 * df * moran.expectation * moran.expectation) /
                   (df * (df + 2));
  const double z = (moran.estimate - moran.expectation) / std::sqrt(moran.variance);
  moran.statistic = defined(z);
  moran.pValue = defined(upperNormal(z));
  return moran;
}

SpatialTests spatialTestsOf(const Model& model) {
  const auto places = testedPlaces(model);
  const Neighbours& neighbours = places->neighbours;
  const Estimate& estimate = model.estimate();
  const Vector e = scaledVector(model);
  const Matrix q = orthonormalOf(estimate, model.frame()).design;
  const double variance = e.squaredNorm() / estimate.n;
  // The part of the neighbours' fitted values that the design cannot reproduce.
  Vector apart = neighbours.lagged(times(q, estimate.solution.effects / estimate.sigma));
  const double whole = apart.squaredNorm();
  apart -= times(q, transposeTimes(q, apart));

  const double trace = neighbours.traceOfSquares();
  const double extra = apart.squaredNorm() / variance;
  const double error = e.dot(neighbours.lagged(e).col(0)) / variance;
  const double beyond = e.dot(apart) / variance;
  const double lag = error + beyond;
  SpatialTests tests{chiSquareTest(error * error / trace, 1),
                     chiSquareTest(lag * lag / (trace + extra), 1)};
  if (apart.squaredNorm() <= 1e-20 * (whole + 1)) {
    tests.robustLmError = tests.robustLmLag = tests.sarma = withheldTest(
        "With no predictor that differs between neighbours, the two models are the same.");
    return tests;
  }
  const double share = trace / (trace + extra);
  tests.robustLmError = chiSquareTest(std::pow(error - share * lag, 2) / (share * extra), 1);
  tests.robustLmLag = chiSquareTest(beyond * beyond / extra, 1);
  tests.sarma = chiSquareTest(beyond * beyond / extra + error * error / trace, 2);
  return tests;
}

ResidualMap residualMapOf(const Model& model) {
  const auto places = placesOf(model);
  const auto& [x, y, neighbours] = *places;
  const Vector e =
      scaledVector(model).unaryExpr([](double value) { return std::isnan(value) ? 0 : value; });
  const Vector lagged = neighbours.lagged(e);
  return {model.rows().numbers(),
          x,
          y,
          {e.begin(), e.end()},
          {lagged.begin(), lagged.end()},
          e.dot(lagged) / e.squaredNorm(),
          neighbours.k()};
}

}  // namespace regression
