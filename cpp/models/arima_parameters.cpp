#include "models/arima_parameters.hpp"

#include <cmath>

#include "messages/wording.hpp"
#include "models/unwhitened.hpp"
#include "numeric/dense.hpp"

namespace regression {
namespace {

/// Fills in the last p + q estimates, and the derivatives of those that are not coordinates of the
/// point.
void addArmaTerms(Parameters& all, Matrix& jacobian, const ArmaPoint& point, ArimaOrder order) {
  const int p = order.p;
  const int q = order.q;
  const auto slopes = static_cast<int>(jacobian.rows()) - p - q;
  const auto rank = static_cast<int>(jacobian.cols()) - p - q;
  const std::vector<double> partials = partialsAt(point, p);
  const auto phi = autoregressionOf(partials);
  for (int j = 0; j < p + q; ++j) {
    all.terms.push_back(concat({j < p ? "ar" : "ma", numberText(j < p ? j + 1 : j - p + 1)}));
    all.estimates[slopes + j] = j < p ? phi[j] : point[j];
  }
  // φ is linear in each partial, so a step of 1 gives its slope exactly.
  for (int j = 0; j < p; ++j) {
    std::vector<double> stepped = partials;
    stepped[j] += 1;
    for (int i = 0; const double other : autoregressionOf(stepped)) {
      jacobian(slopes + i, rank + j) = (other - phi[i]) * (1 - partials[j] * partials[j]);
      ++i;
    }
  }
}

}  // namespace

// With S the sensitivity and C the point's covariance, the inverse of the whole information is
// [S; I] C [S; I]ᵀ, plus the covariance that the effects would have if the point were known.
Matrix jointCovariance(const ArmaPeak& peak, double variance) {
  const auto rank = static_cast<int>(peak.value.change.size());
  const auto k = static_cast<int>(peak.point.size());
  Matrix moves = Matrix::Zero(rank + k, k);
  for (int j = 0; j < k; ++j) {
    for (int i = 0; i < rank; ++i) moves(i, j) = peak.sensitivity(i, j);
    moves(rank + j, j) = 1;
  }
  Matrix joint = congruent(moves, peak.covariance);
  const Matrix known = Triangle::ofCrossProducts(peak.value.gram).inverse(rank);
  for (int j = 0; j < rank; ++j) addMultiple(&joint(0, j), variance, &known(0, j), rank);
  return joint;
}

Parameters arimaParameters(const Design& design, const Solution& start, const ArmaPeak& peak,
                           const Matrix& joint, ArimaOrder order) {
  const auto [p, d, q] = order;
  const int first = d > 0 && design.intercept ? 1 : 0;
  auto [all, jacobian] = unwhitened(design, start, peak.value.change, first, p + q);
  addArmaTerms(all, jacobian, peak.point, order);
  all.covariance = congruent(jacobian, joint);
  return all;
}

}  // namespace regression
