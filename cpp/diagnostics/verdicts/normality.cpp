// Shapiro-Wilk on the standardized residuals, which are what the quantile plot shows. Past 5,000
// rows its p-value is an extrapolation, but there the size of 1 − W decides alone.

#include "diagnostics/normality.hpp"

#include <cmath>

#include "diagnostics/influence.hpp"
#include "diagnostics/verdicts/checks.hpp"
#include "messages/wording.hpp"

namespace regression {
namespace {

constexpr Thresholds thresholds{
    .doubtfulPValue = 0.025, .doubtfulSize = 0.012, .violatedSize = 0.06};

/// From this many residual degrees of freedom, the central limit theorem protects the estimates.
constexpr int manyRows = 100;

}  // namespace

Assumption checkNormality(const Model& sample) {
  if (auto unknown = cannotTell(Check::normality, sample)) return *unknown;
  const auto residuals = standardizedResiduals(sample);
  const Test test = shapiroWilk(residuals);
  const double pValue = test.pValue.value_or(1);
  const double size = 1 - test.statistic.value_or(1);
  Assumption result{
      .check = Check::normality, .verdict = thresholds.verdictOf(pValue, size), .size = size};
  if (!result.needsALook()) {
    const bool isReal = pValue < thresholds.doubtfulPValue;
    result.sign = isReal ? Sign::slight : Sign::none;
    result.message = isReal
                         ? "With this many rows even a slight departure from the normal shape "
                           "shows, but this one is too small to matter."
                         : "The residuals are about as close to a normal shape as chance allows.";
    return result;
  }
  const JarqueBera moments = jarqueBera(residuals);
  const double skewness = *moments.skewness;
  const double excess = *moments.kurtosis - 3;
  // A long tail on one side raises the kurtosis too, by about 1.5 × skewness².
  const bool isSkewed = std::abs(skewness) > 0.35 && excess < 4 * skewness * skewness;
  result.sign = isSkewed ? Sign::skew : excess > 0 ? Sign::heavyTails : Sign::lightTails;
  const char* const seen = !isSkewed ? excess > 0 ? "have longer tails than a normal curve"
                                                  : "are flatter or lumpier than a normal curve"
                           : skewness > 0 ? "are skewed, with a long tail of high values"
                                          : "are skewed, with a long tail of low values";
  const bool isLarge = sample.estimate().dfResidual >= manyRows;
  result.risks = {Risk::predictions};
  if (!isLarge) result.risks.insert(result.risks.begin(), Risk::intervals);
  result.message = concat(
      {"The residuals ", seen, ", so prediction intervals may be off",
       isLarge ? ", though with this many rows the coefficients’ intervals should hold."
               : ", and with so few rows the p-values and confidence intervals may be too."});
  return result;
}

}  // namespace regression
