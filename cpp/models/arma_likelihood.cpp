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

bool isInReach(const ArmaPoint& point, int p) {
  return std::all_of(point.begin(), point.begin() + p,
                     [](double u) { return std::abs(u) < reach; });
}

/// From the slopes in the covariances. How those follow the point takes no rows, and is found by
/// differences.
std::vector<double> gradientOf(ArmaPoint point, int p, const ArmaCovariances& slopes) {
  constexpr double step = 1e-5;
  std::vector<double> gradient;
  for (double& coordinate : point) {
    const double was = coordinate;
    coordinate = was + step;
    const auto up = armaCovariances(partialsAt(point, p), std::span(point).subspan(p));
    coordinate = was - step;
    const auto down = armaCovariances(partialsAt(point, p), std::span(point).subspan(p));
    coordinate = was;
    double& slope = gradient.emplace_back();
    using Parts = ArmaCovariances;
    for (const auto part : {&Parts::phi, &Parts::early, &Parts::mixed, &Parts::late}) {
      for (int h = 0; const double rate : slopes.*part) {
        slope += rate * ((up.*part)[h] - (down.*part)[h]) / (2 * step);
        ++h;
      }
    }
  }
  return gradient;
}

}  // namespace

std::vector<double> partialsAt(const ArmaPoint& point, int p) {
  std::vector<double> partials(p);
  for (int j = 0; j < p; ++j) partials[j] = std::tanh(point[j]);
  return partials;
}

ArmaFilter filterAt(const ArmaPoint& point, int p, int length) {
  return {partialsAt(point, p), std::span(point).subspan(p), length};
}

ArmaLikelihood::ArmaLikelihood(Matrix columns, int p, int q)
    : columns_(std::move(columns)), whitened_(columns_), p_(p), q_(q) {
  // After a run of zeros the filter would decay into subnormal numbers, which are very slow.
  for (double& cell : std::span(columns_.data(), columns_.size())) cell += 1e-100;
}

ArmaLikelihood::Value ArmaLikelihood::at(const ArmaPoint& point) const {
  if (!isInReach(point, p_)) return {};
  const int rank = this->rank();
  const ArmaFilter filter = filterAt(point, p_, length());
  for (int j = 0; j <= rank; ++j) filter.whiten(&columns_(0, j), &whitened_(0, j), length());
  Value value{.gram = weightedCrossProducts(whitened_, {})};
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

double ArmaLikelihood::lossOf(const ArmaPoint& point, const std::vector<double>& errors,
                              std::vector<double>* slope, double ceiling) const {
  if (!isInReach(point, p_)) return INFINITY;
  const ArmaFilter filter = filterAt(point, p_, length());
  std::vector<double> white(errors.size());
  filter.whiten(errors.data(), white.data(), length());
  const double loss = -profiledLogLik(dotProduct(white.data(), white.data(), length()), length(),
                                      filter.logDeterminant());
  if (!std::isfinite(loss) || loss > ceiling) return INFINITY;
  if (slope != nullptr) *slope = gradientOf(point, p_, filter.slopes(errors, std::move(white)));
  return loss;
}

}  // namespace regression
