#include "diagnostics/residuals.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "diagnostics/glm/quantile_residuals.hpp"
#include "messages/wording.hpp"
#include "models/methods.hpp"
#include "models/offers.hpp"
#include "numeric/distributions.hpp"

namespace regression {

std::vector<double> normalizedResiduals(const Model& model) {
  if (model.offers(Offer::glm) || model.offers(Offer::levels)) return quantileResidualsOf(model);
  if (model.fit().rows.normalized.empty()) {
    refuse("notOffered",
           concat({"There are no residual plots for ", titleOf(model.options().method), "."}));
  }
  return model.fit().rows.normalized;
}

Test withheldTest(std::string reason) { return {.withheld = std::move(reason)}; }

Test chiSquareTest(double statistic, int df) {
  return {.statistic = statistic, .df = df, .pValue = upperChiSquare(statistic, df)};
}

Test extensionTest(double before, double after, int df, int dfDenominator) {
  const double f = (std::max(before - after, 0.0) / df) / (after / dfDenominator);
  return {f, df, dfDenominator, upperF(f, df, dfDenominator)};
}

std::optional<std::string> whyNoResiduals(const Model& model) {
  if (model.estimate().isExact()) return "The fit is exact, so there are no residuals to examine.";
  if (model.estimate().dfResidual > 1) return std::nullopt;
  return "With one row more than coefficients, the predictors alone fix the residuals’ pattern.";
}

}  // namespace regression
