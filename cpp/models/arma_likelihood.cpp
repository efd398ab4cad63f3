#include "models/arma_likelihood.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "models/whitening.hpp"
#include "numeric/dense.hpp"

namespace regression {
namespace {

/// Beyond this, a partial autocorrelation is within 4e-9 of ±1.
constexpr double reach = 10;

}  // namespace

ArmaFilter filterAt(const ArmaPoint& point, int p, int length) {
  std::vector<double> partials(p);
  for (int j = 0; j < p; ++j) partials[j] = std::tanh(point[j]);
  return {partials, std::span(point).subspan(p), length};
}

ArmaLikelihood::ArmaLikelihood(Matrix columns, int p, int q)
    : columns_(std::move(columns)), whitened_(columns_), p_(p), q_(q) {
  // After a run of zeros the filter would decay into subnormal numbers, which are very slow.
  for (double& cell : std::span(columns_.data(), columns_.size())) cell += 1e-100;
}

ArmaLikelihood::Value ArmaLikelihood::at(const ArmaPoint& point) const {
  if (!std::all_of(point.begin(), point.begin() + p_, [](double u) { return std::abs(u) < reach; }))
    return {};
  const int rank = this->rank();
  const ArmaFilter filter = filterAt(point, p_, length());
  Value value{.gram = Matrix(rank + 1, rank + 1)};
  for (int j = 0; j <= rank; ++j) {
    filter.whiten(&columns_(0, j), &whitened_(0, j), length());
    for (int i = 0; i <= j; ++i) {
      value.gram(i, j) = value.gram(j, i) =
          dotProduct(&whitened_(0, i), &whitened_(0, j), length());
    }
  }
  const Triangle root = Triangle::ofCrossProducts(value.gram);
  if (root.firstAliased() >= 0) return {};
  value.change = root.regression();
  const double residualSum = std::pow(root.matrix()(rank, rank), 2);
  value.loss = -profiledLogLik(residualSum, length(), filter.logDeterminant());
  return std::isfinite(value.loss) ? value : Value();
}

std::vector<double> ArmaLikelihood::errorsAfter(const Vector& change) const {
  const double* residuals = &columns_(0, change.size());
  std::vector<double> errors(residuals, residuals + length());
  for (int k = 0; k < change.size(); ++k) {
    addMultiple(errors.data(), -change[k], &columns_(0, k), length());
  }
  return errors;
}

double ArmaLikelihood::lossOf(const ArmaPoint& point, const std::vector<double>& errors) const {
  const ArmaFilter filter = filterAt(point, p_, length());
  double* white = whitened_.data();
  filter.whiten(errors.data(), white, length());
  return -profiledLogLik(dotProduct(white, white, length()), length(), filter.logDeterminant());
}

std::vector<double> ArmaLikelihood::slopeAt(ArmaPoint point, const Value& value) const {
  constexpr double step = 2e-7;
  const std::vector<double> errors = errorsAfter(value.change);
  const double here = lossOf(point, errors);
  std::vector<double> slope;
  slope.reserve(point.size());
  for (double& coordinate : point) {
    const double was = std::exchange(coordinate, coordinate + step);
    slope.push_back((lossOf(point, errors) - here) / step);
    coordinate = was;
  }
  return slope;
}

}  // namespace regression
