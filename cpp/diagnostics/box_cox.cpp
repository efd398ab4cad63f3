#include "diagnostics/box_cox.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "diagnostics/residuals.hpp"
#include "models/regress.hpp"
#include "numeric/distributions.hpp"
#include "numeric/line_search.hpp"
#include "numeric/moments.hpp"
#include "simulate/subfit.hpp"

namespace regression {
namespace {

constexpr double farthestPower = 3;

std::optional<std::string> whyNoPowers(const Model& model) {
  if (model.frame().offset) return "The offset is in the response’s units, which a power changes.";
  if (extentAt(*model.frame().response, model.rows()).min > 0) return whyNoResiduals(model);
  return "Powers need a response that is above zero in every row.";
}

/// With its own copy of its rows, so that many passes over a few of them stay in the cache.
Frame gathered(Frame frame) {
  if (frame.rows.isContiguous()) return frame;
  for (Column& source : frame.sources)
    source = Column::ofNumbers("", numbersAt(source, frame.rows));
  for (FactorValues& factor : frame.factors) {
    factor.column = Column::ofCategories(
        "", {levelsAt(factor, frame.rows), std::vector<std::string>(factor.codeOfLevel.size())});
    std::iota(factor.codeOfLevel.begin(), factor.codeOfLevel.end(), 0);
  }
  if (frame.weights) frame.weights = Column::ofNumbers("", numbersAt(*frame.weights, frame.rows));
  frame.rows = Rows(frame.rows.size());
  return frame;
}

/// Minus the profile log-likelihood.
RealFunction lossOf(const Model& model) {
  std::vector<double> logs = numbersAt(*model.frame().response, model.rows());
  for (double& value : logs) value = std::log(value);
  const double centre = mean(logs);
  for (double& value : logs) value -= centre;
  Design design = model.design();
  design.responseExponent = 0;
  return [design = std::move(design), frame = gathered(model.frame()),
          logs = std::move(logs)](double lambda) mutable {
    constexpr double largestExponent = 300;  // so that squares stay finite
    std::vector<double> powers = logs;
    for (double& value : powers) {
      if (lambda != 0) value = std::expm1(std::min(lambda * value, largestExponent)) / lambda;
    }
    frame.response = Column::ofNumbers("", std::move(powers));
    const double squares = regress(design, frame).residualSum;
    return frame.rows.size() / 2.0 * std::log(std::max(squares, 1e-300));
  };
}

double halfChiSquare(double level) { return std::pow(normalQuantile((1 - level) / 2), 2) / 2; }

BoxCox bestPower(const RealFunction& loss, double level) {
  double lambda = minimiser(loss, -farthestPower, farthestPower, 20);
  // Near its least, the loss is too flat for a search. A parabola over a wider step finishes it.
  constexpr double step = 3e-5;
  const double least = loss(lambda);
  const double left = loss(lambda - step);
  const double right = loss(lambda + step);
  const double correction = step * (left - right) / (2 * (left + right - 2 * least));
  if (std::abs(correction) < step) lambda += correction;
  lambda = std::clamp(lambda, -farthestPower, farthestPower);

  // On this scale the loss is nearly straight on each side, so its roots take few fits.
  const double lowest = loss(lambda);
  const RealFunction excess = [&](double power) {
    const double rise = power == lambda ? 0 : loss(power) - lowest;
    const double gap = std::sqrt(std::max(rise, 0.0)) - std::sqrt(halfChiSquare(level));
    return std::abs(gap) < 0x1p-50 * std::abs(lowest) ? 0
                                                      : gap;  // The rest is the loss's rounding.
  };
  return {lambda, defined(root(excess, lambda - 5, lambda)),
          defined(root(excess, lambda, lambda + 5))};
}

}  // namespace

BoxCox boxCoxOf(const Model& model) {
  const Subfit fit(model);
  if (auto reason = whyNoPowers(*fit)) return {.withheld = std::move(reason)};
  return bestPower(lossOf(*fit), model.estimate().level);
}

BoxCoxProfile boxCoxProfileOf(const Model& model) {
  if (auto reason = whyNoPowers(*Subfit(model))) return {{.withheld = std::move(reason)}};
  const Subfit fit(model, thinnedPositions(model, 20'000));
  const RealFunction loss = lossOf(*fit);
  const double level = model.estimate().level;
  BoxCoxProfile profile{
      .best = bestPower(loss, level), .cutoff = -halfChiSquare(level), .rows = fit->estimate().n};
  const double best = *profile.best.lambda;
  const double least = loss(best);
  // The picture takes in the logarithm, the response as it is, and the interval.
  const double from = std::min(0.0, profile.best.confLow.value_or(best - 2)) - 0.5;
  const double to = std::max(1.0, profile.best.confHigh.value_or(best + 2)) + 0.5;
  constexpr int steps = 16;
  for (int i = -steps; i <= steps; ++i) {
    const double lambda =
        std::lerp(best, i < 0 ? from : to, std::pow(1.0 * std::abs(i) / steps, 1.5));
    profile.lambda.push_back(lambda);
    profile.logLikelihood.push_back(least - loss(lambda));
  }
  return profile;
}

}  // namespace regression
