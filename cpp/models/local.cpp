#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "messages/wording.hpp"
#include "models/curved.hpp"
#include "models/offers.hpp"
#include "models/one_predictor.hpp"
#include "models/smoothers.hpp"
#include "numeric/local_regression.hpp"
#include "numeric/order.hpp"

namespace regression {
namespace {

std::vector<double> predictorOf(const Design& design, const Frame& frame) {
  std::vector<double> x = scaledColumn(design, frame, 1);
  for (double& value : x) value = std::ldexp(value, design.exponentOf(1));
  return x;
}

class LocalCurve : public FittedFunction {
 public:
  LocalCurve(Design own, std::span<const double> x, std::span<const double> scaledY,
             std::span<const int> order)
      : design(std::move(own)), regression(x, scaledY, order) {}

  [[nodiscard]] Values at(const Frame& frame, bool /*withErrors*/) const override {
    Values values;
    for (const auto& fit : regression.at(predictorOf(design, frame), around)) {
      values.estimate.push_back(std::ldexp(fit.value, design.responseExponent));
      values.stdError.push_back(sigma * std::sqrt(fit.variance));
    }
    return values;
  }

  Design design;
  LocalRegression regression;
  Neighbourhood around;
  double sigma = 0;
};

/// Round numbers about a quarter apart, from `low` to `high`.
std::vector<double> roundNumbers(double low, double high) {
  std::vector<double> values;
  for (auto power = static_cast<int>(std::floor(std::log10(low))) - 1;; ++power) {
    const double unit = std::pow(10, std::abs(power));
    for (const double digits : {10, 12, 15, 20, 25, 30, 40, 50, 60, 75}) {
      const double value = power < 0 ? digits / unit : digits * unit;
      if (!(value <= high)) return values;
      if (value >= low) values.push_back(value);
    }
  }
}

SmoothingScores scoresOf(const LocalCurve& curve) {
  const LocalRegression coarse = curve.regression.binned();
  const auto& x = coarse.cells().x;
  Neighbourhood around = curve.around;
  const double width = std::clamp(x.back() - x.front(), 1e-300, 1e300);
  // A span must reach several distinct values of x, however many rows tie at each.
  const double leastSpan = std::clamp((2.0 * around.degree + 3) / std::ssize(x), 0.02, 0.75);
  SmoothingScores result{around.gaussian ? roundNumbers(width / 2 / std::ssize(x), width)
                                         : roundNumbers(leastSpan, 1)};
  double least = INFINITY;
  result.best = result.values.empty() ? width : result.values.back();
  for (const double size : result.values) {
    around.size = size;
    const double score = coarse.crossValidation(coarse.at(x, around), around);
    result.scores.push_back(std::ldexp(score, 2 * curve.design.responseExponent));
    if (score <= least * (1 + 1e-9) + 1e-28) result.best = size;  // A tie goes to the smoother.
    least = std::min(least, score);
  }
  return result;
}

void checkOptions(const FitOptions& options, const Neighbourhood& around, int n) {
  if (around.degree < 0 || around.degree > (around.gaussian ? 1 : 2)) {
    refuse("invalidOption", around.gaussian ? "The degree of a kernel fit is 0 or 1."
                                            : "The degree of a loess fit is 0, 1 or 2.");
  }
  constexpr int mostPoints = 2'000'000;
  if (n > mostPoints) {
    refuse("limit", concat({"Local regression is limited to ", counted(mostPoints, "row"),
                            ". Use the additive method, with s(x)."}));
  }
  if (n < around.degree + 3) {
    refuse("tooFewRows",
           concat({"This smooth curve needs ", counted(around.degree + 3, "row"), "."}));
  }
  const double size = options.span.value_or(options.bandwidth.value_or(1));
  const bool isUsable = size > 1e-300 && size < 1e300;
  if (!isUsable) {
    refuse("invalidOption",
           concat({"The ", around.gaussian ? "bandwidth" : "span", " must be a number above 0."}));
  }
  if (options.span && neighbourCount(n, *options.span) <= around.degree) {
    refuse("tooFewRows",
           concat({"A span of ", numberText(*options.span), " takes in too few of the ",
                   counted(n, "row"), " for a local fit. Raise the span."}));
  }
}

}  // namespace

void checkResidualFreedom(double dfResidual, std::string_view option) {
  if (dfResidual > 0.01) return;
  refuse("tooFewRows", concat({"With so little smoothing, the curve passes through every point and "
                               "says nothing. Raise ",
                               inQuotes(option), ", or add rows."}));
}

Model localModel(const Table& table, const std::string& formula, const FitOptions& options) {
  const bool gaussian = options.method == Method::kernel;
  Sample sample = sampleOf(table, formula, {});
  const Frame& frame = sample.frame;
  const int n = frame.rows.size();
  Neighbourhood around{gaussian, 0, options.degree.value_or(gaussian ? 1 : 2)};
  checkOptions(options, around, n);
  Fit fit{.estimate = {.design = std::move(sample.design), .level = options.level}};
  Estimate& estimate = fit.estimate;
  requireOnePredictor(estimate.design, frame, gaussian ? "Kernel regression" : "Loess",
                      "the additive method, as in y ~ s(x) + s(z)");

  const std::vector<double> x = predictorOf(estimate.design, frame);
  std::vector<double> y = numbersAt(*frame.response, frame.rows);
  const double unit = estimate.unscaled(1);
  for (double& value : y) value /= unit;
  const std::vector<int> order = orderOf(x);
  const auto curve = std::make_shared<LocalCurve>(estimate.design, x, y, order);
  curve->around = around;
  const auto given = gaussian ? options.bandwidth : options.span;
  curve->around.size = around.size = given ? *given : scoresOf(*curve).best;

  const auto& places = curve->regression.cells().x;
  const auto fits = curve->regression.at(places, around);
  CurveRows rows{std::vector<double>(n), std::vector<double>(n)};
  for (int cell = 0, at = 0; const LocalValue& own : fits) {
    const double count = curve->regression.cells().count[cell++];
    for (const int end = at + static_cast<int>(count); at < end; ++at) {
      rows.fitted[order[at]] = unit * own.value;
      rows.leverages[order[at]] = own.leverage;
    }
    rows.edf += count * own.leverage;
    rows.dfResidual += count * (1 - 2 * own.leverage + own.variance);
  }
  checkResidualFreedom(rows.dfResidual, gaussian ? "bandwidth" : "span");

  auto own = std::make_shared<SmoothingParticulars>();
  own->option = gaussian ? StatisticKey::bandwidth : StatisticKey::span;
  own->criterion = StatisticKey::cv;
  own->terms = {{estimate.design.columns[1].name, {}, rows.edf - 1}};
  for (const auto& predictor : estimate.design.predictors)
    own->terms[0].columns.push_back(predictor.name);
  own->scores = [curve] { return scoresOf(*curve); };
  const double cv = curve->regression.crossValidation(fits, around);
  fit.statistics = {{own->option, around.size},
                    {StatisticKey::edf, rows.edf},
                    {StatisticKey::cv, defined(estimate.unscaled(estimate.unscaled(cv)))}};
  adoptCurve(fit, frame, std::move(rows));
  curve->sigma = *fit.summary.sigma;
  for (auto& variable : estimate.design.variables) markAsSmooth(variable);
  estimate.design.columns.clear();
  estimate.parameters.emplace();
  estimate.function = curve;
  fit.offers.push_back(Offer::smoothing);
  fit.particulars = std::move(own);
  return {std::move(fit), std::move(sample), table, options};
}

}  // namespace regression
