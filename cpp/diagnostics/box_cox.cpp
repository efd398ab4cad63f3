#include "diagnostics/box_cox.hpp"

#include <algorithm>
#include <cmath>

#include "diagnostics/residuals.hpp"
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

/// Minus the profile log-likelihood.
RealFunction lossOf(const Model& model) {
  std::vector<double> logs = numbersAt(*model.frame().response, model.rows());
  for (double& value : logs) value = std::log(value);
  const double centre = mean(logs);
  for (double& value : logs) value -= centre;
  return [&model, logs = std::move(logs)](double lambda) {
    constexpr double largestExponent = 300;  // so that squares stay finite
    std::vector<double> powers = logs;
    for (double& value : powers) {
      if (lambda != 0) value = std::expm1(std::min(lambda * value, largestExponent)) / lambda;
    }
    const double squares = withResponse(model, powers).estimate().solution.residualSum;
    return model.estimate().n / 2.0 * std::log(std::max(squares, 1e-300));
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

  const double limit = loss(lambda) + halfChiSquare(level);
  const RealFunction excess = [&](double power) { return loss(power) - limit; };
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
