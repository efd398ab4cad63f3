#include "models/least_squares.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "messages/wording.hpp"
#include "models/criteria.hpp"
#include "models/dependent_rows.hpp"
#include "models/offers.hpp"
#include "models/rank_warnings.hpp"
#include "models/regress.hpp"
#include "models/sandwich.hpp"
#include "models/spatial/places.hpp"
#include "numeric/distributions.hpp"
#include "numeric/positive_definite.hpp"

namespace regression {
namespace {

/// Rows of weight zero do not count.
struct WeightTotals {
  int n = 0;
  double sumOfLogs = 0;
  Extent range;
};

WeightTotals weightTotals(const Frame& frame) {
  if (!frame.weights) return {frame.rows.size()};
  WeightTotals totals;
  const auto isModerate = [](double x) { return x > 1e-100 && x < 1e100; };
  std::vector<double> buffer;
  double product = 1;  // of the latest weights, which then share one logarithm
  for (const double weight : numbersAt(*frame.weights, frame.rows, buffer)) {
    if (weight == 0) continue;
    ++totals.n;
    if (weight < totals.range.min) totals.range.min = weight;
    if (weight > totals.range.max) totals.range.max = weight;
    if (!isModerate(product) || !isModerate(weight))
      totals.sumOfLogs += std::log(std::exchange(product, 1));
    product *= weight;
  }
  totals.sumOfLogs += std::log(product);
  return totals;
}

/// The Wald test of all slopes, which are zero exactly when their effects are.
double fStatistic(const Estimate& estimate, const Vector& effects) {
  const auto count = static_cast<double>(effects.size());
  if (!estimate.sandwich) return (effects / estimate.sigma).squaredNorm() / count;
  const Matrix spread = estimate.sandwich->bottomRightCorner(effects.size(), effects.size());
  if (spread.diagonal().minCoeff() <= 1e-14 * spread.diagonal().maxCoeff()) return NAN;
  const auto solution = solvePositiveDefinite(spread, effects);
  return solution ? solution->effects.squaredNorm() / count : NAN;
}

/// Settles the sums of squares, in scaled units, and with them σ.
SumsOfSquares settleResiduals(Estimate& estimate) {
  const Solution& solution = estimate.solution;
  const double residualNorm = std::sqrt(solution.residualSum);
  const double noise = std::min(solution.responseNoise, 1e-8 * solution.responseNorm);
  const bool exact = residualNorm <= noise || estimate.dfResidual == 0;
  SumsOfSquares sums{
      .regression =
          solution.effects.tail(solution.rank() - estimate.design.intercept).squaredNorm(),
      .residual = exact ? 0 : solution.residualSum};
  if (exact && std::sqrt(sums.regression) <= 0x1p-52 * solution.responseNorm) sums.regression = 0;
  sums.total = sums.regression + sums.residual;
  estimate.sigma = std::sqrt(sums.residual / estimate.dfResidual);
  estimate.roundingLevel = (exact ? 8 : 1e-14) * residualNorm + 0x1p-44 * solution.responseNoise;
  return sums;
}

Summary summaryOf(const Estimate& estimate, const SumsOfSquares& sums, double sumOfLogWeights) {
  const Design& design = estimate.design;
  const Solution& solution = estimate.solution;
  const double n = estimate.n;
  const int dfModel = solution.rank() - design.intercept;
  const double rSquared = sums.regression / sums.total;
  Summary summary{.n = estimate.n,
                  .dfModel = dfModel,
                  .dfResidual = estimate.dfResidual,
                  .sigma = defined(estimate.unscaled(estimate.sigma)),
                  .rSquared = defined(rSquared),
                  .adjRSquared = defined(1 - sums.residual / sums.total * (n - design.intercept) /
                                                 estimate.dfResidual),
                  .uncentred = !design.intercept};
  if (dfModel == 0 && summary.adjRSquared) summary.adjRSquared = 0;
  if (design.intercept && dfModel == 1 && design.factors.empty()) {
    summary.r = defined(std::copysign(std::sqrt(rSquared), solution.effects[1]));
  }
  if (estimate.isExact()) return summary;
  testSlopes(estimate, summary);
  const double logVariance =
      std::log(sums.residual / n) + 2 * design.responseExponent * std::numbers::ln2;
  const double logLik =
      (sumOfLogWeights - n * (std::log(2 * std::numbers::pi) + 1 + logVariance)) / 2;
  setCriteria(summary, logLik, n, solution.rank() + 1);
  return summary;
}

Message exactFitWarning(const Estimate& estimate, const SumsOfSquares& sums) {
  if (estimate.dfResidual == 0) {
    return {
        "saturated",
        "There are as many coefficients as rows, so the fit passes through every point whatever "
        "the data. Nothing is left to measure the scatter, and there are no standard errors or "
        "p-values. Add rows, or remove a predictor."};
  }
  const char* const consequence = " There is no scatter to test against, so there are no p-values.";
  if (sums.total > 0) {
    return {"perfectFit", concat({"The fit is exact: every residual is zero.", consequence,
                                  " Was the response calculated from the predictors?"})};
  }
  return {"perfectFit",
          concat({"The response ", inQuotes(displayText(estimate.design.response)),
                  estimate.design.offset ? ", less the offset," : "",
                  " is constant, so there is no variation to explain.", consequence})};
}

}  // namespace

void checkSize(const Design& design, int n) {
  if (design.size() == 0) {
    refuse("emptyModel", "The formula has nothing to estimate. Add a predictor or the intercept.");
  }
  if (n < design.size()) {
    const auto levelCount = [](const Factor& factor) { return std::ssize(factor.levels); };
    const auto widest = std::ranges::max_element(design.factors, {}, levelCount);
    const bool isCause = widest != design.factors.end() && 2 * levelCount(*widest) > n;
    refuse("tooFewRows",
           concat({"The model has ", counted(design.size(), "coefficient"), " and only ",
                   counted(n, "usable row"), ". ",
                   isCause ? concat({inQuotes(displayText(widest->expression)), " alone has ",
                                     counted(widest->levels.size(), "level"), ". "})
                           : "",
                   "Remove some predictors, or add rows."}));
  }
  constexpr int widestExponent = 990;
  for (int k = 0; k < design.size(); ++k) {
    if (std::abs(design.responseExponent - design.exponentOf(k)) <= widestExponent) continue;
    refuse("notFinite",
           concat({"The coefficient of ", inQuotes(design.columns[k].name), " would be ",
                   "too large or too small for a computer's numbers. Change the units."}));
  }
}

void refuseZeroDesign() {
  refuse("emptyModel", "Every predictor is zero in every row, so there is nothing to estimate.");
}

void testSlopes(const Estimate& estimate, Summary& summary) {
  const int count = summary.dfModel;
  if (count == 0) return;
  // The totals of G clusters span only G − 1 directions.
  const bool isTestable = estimate.dfTests == estimate.dfResidual || count <= estimate.dfTests;
  const double f = isTestable ? fStatistic(estimate, estimate.solution.effects.tail(count)) : NAN;
  summary.fStatistic = defined(f);
  summary.fPValue = defined(upperF(f, count, estimate.dfTests));
}

Fit fitLeastSquares(Design design, const Frame& frame, const FitOptions& options) {
  const WeightTotals weights = weightTotals(frame);
  checkSize(design, weights.n);
  Fit fit{.estimate = {.design = std::move(design), .n = weights.n, .level = options.level}};
  Estimate& estimate = fit.estimate;
  estimate.solution = regress(estimate.design, frame);
  if (estimate.solution.rank() == 0) refuseZeroDesign();
  estimate.dfResidual = estimate.n - estimate.solution.rank();
  estimate.dfTests = estimate.dfResidual;
  const SumsOfSquares sums = settleResiduals(estimate);
  if (options.covariance >= Covariance::HC0 && options.covariance <= Covariance::HC3) {
    Matrix sandwich = sandwichOf(estimate, frame, options.covariance);
    if (!estimate.isExact()) estimate.sandwich = std::move(sandwich);
  }

  fit.offers = {Offer::rows,  Offer::coefficients,   Offer::covariance,    Offer::linear,
                Offer::bands, Offer::valueIntervals, Offer::sumsOfSquares, Offer::leastSquares};
  fit.summary = summaryOf(estimate, sums, weights.sumOfLogs);
  const auto unscaled = [&](double sum) { return estimate.unscaled(estimate.unscaled(sum)); };
  fit.sumsOfSquares = {unscaled(sums.regression), unscaled(sums.residual), unscaled(sums.total)};
  fit.warnings = rankWarnings(estimate.design, estimate.solution);
  if (estimate.isExact()) fit.warnings.push_back(exactFitWarning(estimate, sums));
  const bool degenerate = estimate.isExact() || !estimate.solution.aliases.empty();
  if (degenerate && weights.range.max / weights.range.min > 1e24) {
    fit.warnings.push_back(
        {"illConditioned",
         "The weights differ so much that the light rows may be lost in the rounding of the heavy "
         "ones, which makes a fit look exact or a term aliased. Use less extreme weights."});
  }
  return fit;
}

Model leastSquaresModel(const Table& table, const std::string& formula, const FitOptions& options) {
  SampleOptions wanted{.contrasts = options.contrasts, .weights = options.weights};
  if (options.cluster) wanted.alsoComplete.push_back(*options.cluster);
  if (options.time) wanted.alsoComplete.push_back(*options.time);
  wanted.alsoComplete.append_range(coordinateColumns(table, options));
  Sample sample = sampleOf(table, formula, wanted);
  Fit fit = fitLeastSquares(std::move(sample.design), sample.frame, options);
  allowForDependence(fit, sample.frame, table, options);
  if (options.coordinates) {
    fit.offers.push_back(Offer::places);
    fit.particulars = std::make_shared<KeptPlaces>();
  }
  return {std::move(fit), std::move(sample), table, options};
}

}  // namespace regression
