#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "messages/wording.hpp"
#include "models/resistant.hpp"
#include "models/statistics.hpp"
#include "numeric/check_loss.hpp"
#include "numeric/dense.hpp"
#include "numeric/distributions.hpp"
#include "numeric/moments.hpp"
#include "numeric/normal_height.hpp"

namespace regression {
namespace {

/// The width of the kernel that measures the errors' density. Hall and Sheather (1988).
double kernelWidth(const Vector& residuals, double tau) {
  const double z = normalQuantile(tau);
  double reach = std::cbrt(std::pow(normalQuantile(0.975) * normalHeight(z), 2) * 1.5 /
                           (2 * z * z + 1) / residuals.size());
  while (reach >= std::min(tau, 1 - tau)) reach /= 2;
  const auto quartiles = quantiles({residuals.begin(), residuals.end()}, std::array{0.25, 0.75});
  return (normalQuantile(tau + reach) - normalQuantile(tau - reach)) *
         std::min(standardDeviation(spanOf(residuals)), (quartiles[1] - quartiles[0]) / 1.34);
}

/// Powell's (1991) sandwich, or nothing if the residuals have no spread in their middle half.
Matrix covarianceOf(const RobustProblem& problem, const Vector& residuals, double tau) {
  const double width = kernelWidth(residuals, tau);
  if (!(width > 64 * problem.noise)) return {};
  Vector densities(residuals.size());
  for (int i = 0; i < densities.size(); ++i) densities[i] = normalHeight(residuals[i] / width);
  const auto triangle = Triangle::ofCrossProducts(weightedCrossProducts(problem.design, densities));
  if (triangle.firstAliased() >= 0) return {};
  const Matrix bread = triangle.inverse(problem.design.cols());
  return tau * (1 - tau) * width * width * transposeProduct(bread, bread);
}

/// The least loss of a constant.
double baselineLoss(Vector response, double tau) {
  const double last = response.size() - 1;
  const double rank = std::clamp(std::ceil(tau * response.size()) - 1, 0.0, last);
  const double constant = quantiles({response.begin(), response.end()}, std::array{rank / last})[0];
  for (double& value : response) value -= constant;
  return checkLoss(response, tau);
}

}  // namespace

Model quantileModel(const Table& table, const std::string& formula, const FitOptions& options) {
  const double tau = options.tau.value_or(0.5);
  const bool isUsable = tau >= 1e-6 && tau <= 1 - 1e-6;
  if (!isUsable) {
    refuse("invalidOption", concat({"The quantile “tau” lies between 0 and 1, such as 0.5 for the "
                                    "median, and not ",
                                    numberText(tau), "."}));
  }
  ResistantFit resistant(table, formula, options);
  auto& [sample, fit, problem] = resistant;
  const auto [effects, converged, unique] = leastCheckLoss(problem, tau);
  if (!converged) {
    refuse("notConverged", "The quantile fit did not converge. Try a simpler model.");
  }
  const Vector residuals = problem.residualsOf(effects);
  Matrix covariance = covarianceOf(problem, residuals, tau);
  const bool hasErrors = covariance.size() > 0;
  double scale = medianScale(residuals);
  if (scale <= 64 * problem.noise) scale = hasErrors ? standardDeviation(spanOf(residuals)) : 0;
  resistant.adopt(effects, std::move(covariance), scale);

  const double loss = checkLoss(residuals, tau);
  const double baseline = baselineLoss(problem.response, tau);
  fit.statistics = {
      {StatisticKey::tau, tau},
      {StatisticKey::objective, fit.estimate.unscaled(loss)},
      {StatisticKey::pseudoRSquared, defined(baseline > 0 ? 1 - loss / baseline : NAN)}};
  if (!unique) {
    fit.warnings.push_back({"notUnique",
                            "Other coefficients may fit exactly as well, just as the "
                            "median of an even number of values is not unique."});
  }
  if (!hasErrors) {
    fit.warnings.push_back({"noErrors",
                            "So many rows lie exactly on the fit that the scatter about "
                            "it cannot be measured, so there are no standard errors."});
  }
  return {std::move(fit), std::move(sample), table, options};
}

}  // namespace regression
