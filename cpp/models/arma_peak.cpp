#include <algorithm>
#include <cmath>
#include <utility>

#include "models/arma_search.hpp"
#include "numeric/dense.hpp"

namespace regression {
namespace {

/// The second difference of the loss at which truncation and rounding are both slight. Its step
/// is a two-hundredth of a standard error, and less on a short series, whose loss has less rounding
/// and is further from quadratic.
double idealBend(int length) { return 2.5e-5 * std::min(1.0, length / 1000.0); }

struct Derivatives {
  Vector slope;
  Matrix curvature;
  Matrix sensitivity;
};

/// Adjusts `steps` to suit the curvature.
std::optional<Derivatives> derivativesAt(const ArmaLikelihood& likelihood, const ArmaPeak& peak,
                                         std::vector<double>& steps) {
  const auto k = static_cast<int>(steps.size());
  const auto moved = [&](double sign, int j) {
    ArmaPoint point = peak.point;
    point[j] += sign * steps[j];
    return likelihood.at(point);
  };
  Derivatives result{Vector(k), Matrix(k, k), Matrix(peak.value.change.size(), k)};
  // The sensitivities say where the coefficients go, to the order of the differences themselves.
  const auto lossAcross = [&](double sign, int i, int j) {
    ArmaPoint point = peak.point;
    Vector change = peak.value.change;
    for (const int m : {i, j}) {
      point[m] += sign * steps[m];
      addMultiple(change.data(), sign * steps[m], result.sensitivity.col(m).data(), change.size());
    }
    return likelihood.lossOf(point, likelihood.errorsAfter(change));
  };
  std::vector<double> bends(k);
  for (int j = 0; j < k; ++j) {
    for (int attempt = 0;; ++attempt) {
      const auto up = moved(1, j);
      const auto down = moved(-1, j);
      bends[j] = up.loss + down.loss - 2 * peak.value.loss;
      if (!(bends[j] > 0) || std::isinf(bends[j]) || attempt == 4) return std::nullopt;
      if (const double excess = bends[j] / idealBend(likelihood.length());
          excess > 4 || excess < 0.1) {
        steps[j] /= std::sqrt(excess);
        continue;
      }
      result.slope[j] = (up.loss - down.loss) / (2 * steps[j]);
      for (int i = 0; i < up.change.size(); ++i) {
        result.sensitivity(i, j) = (up.change[i] - down.change[i]) / (2 * steps[j]);
      }
      break;
    }
    result.curvature(j, j) = bends[j] / (steps[j] * steps[j]);
    for (int i = 0; i < j; ++i) {
      const double both = lossAcross(1, i, j) + lossAcross(-1, i, j) - 2 * peak.value.loss;
      result.curvature(i, j) = (both - bends[i] - bends[j]) / (2 * steps[i] * steps[j]);
    }
  }
  return result;
}

}  // namespace

std::optional<ArmaPeak> peakNear(const ArmaLikelihood& likelihood, ArmaPoint point) {
  constexpr int mostRounds = 8;
  const auto k = static_cast<int>(point.size());
  std::vector steps(k, std::sqrt(idealBend(likelihood.length()) / likelihood.length()));
  ArmaPeak peak{.value = likelihood.at(point)};
  peak.point = std::move(point);
  for (int round = 1; round <= mostRounds; ++round) {
    auto derivatives = derivativesAt(likelihood, peak, steps);
    if (!derivatives) break;
    auto& [slope, curvature, sensitivity] = *derivatives;
    const Triangle root = Triangle::ofCrossProducts(std::move(curvature));
    if (root.firstAliased() >= 0) break;
    const double distance = lengthOf(spanOf(root.forward(slope)));  // in standard errors
    const Vector step = root.solve(slope);
    addMultiple(peak.point.data(), -1 / std::max(1.0, 4 * distance), step.data(), k);
    makeInvertible(std::span(peak.point).subspan(likelihood.p()));
    peak.value = likelihood.at(peak.point);
    if (std::isinf(peak.value.loss)) break;
    if (distance < (round < mostRounds / 2 ? 4 * idealBend(likelihood.length()) : 1e-2)) {
      peak.covariance = root.inverse(k);
      peak.sensitivity = std::move(sensitivity);
      return peak;
    }
  }
  return std::nullopt;
}

}  // namespace regression
