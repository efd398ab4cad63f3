#include "diagnostics/normality.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <numbers>
#include <ranges>

#include "numeric/distributions.hpp"
#include "numeric/moments.hpp"
#include "numeric/order.hpp"
#include "simulate/subfit.hpp"

namespace regression {
namespace {

/// The constant comes first.
double polynomial(double x, std::initializer_list<double> coefficients) {
  double value = 0;
  for (const double coefficient : std::views::reverse(coefficients))
    value = value * x + coefficient;
  return value;
}

/// Blom's normal scores, scaled to length 1, with the outermost one or two pairs corrected.
std::vector<double> shapiroWilkWeights(int n) {
  std::vector<double> weights(n);
  double squares = 0;
  for (int i = 0; i < n / 2; ++i) {
    weights[i] = -normalQuantile((i + 0.625) / (n + 0.25));
    squares += 2 * weights[i] * weights[i];
  }
  const double u = 1 / std::sqrt(n);
  const auto corrections = {
      polynomial(u, {0, 0.221157, -0.147981, -2.071190, 4.434685, -2.706056}),
      polynomial(u, {0, 0.042981, -0.293762, -1.752461, 5.682633, -3.582633})};
  const int corrected = n > 5 ? 2 : n > 3 ? 1 : 0;
  double innerSquares = squares;
  double innerShare = 1;
  for (int i = 0; i < corrected; ++i) {
    innerSquares -= 2 * weights[i] * weights[i];
    weights[i] = weights[i] / std::sqrt(squares) + corrections.begin()[i];
    innerShare -= 2 * weights[i] * weights[i];
  }
  for (int i = 0; i < n / 2; ++i) {
    if (i >= corrected) weights[i] *= std::sqrt(innerShare / innerSquares);
    weights[n - 1 - i] = weights[i];
    weights[i] = -weights[i];
  }
  return weights;
}

/// Exact for n = 3. Otherwise a transformation of 1 − W is close to normal.
double shapiroWilkPValue(double w, int n) {
  if (n == 3) return std::clamp(6 * std::numbers::inv_pi * std::asin(std::sqrt(w)) - 2, 0.0, 1.0);
  const double logGap = std::log1p(-w);
  if (n >= 12) {
    const double size = std::log(n);
    return upperNormal((logGap - polynomial(size, {-1.5861, -0.31082, -0.083751, 0.0038915})) /
                       std::exp(polynomial(size, {-0.4803, -0.082676, 0.0030302})));
  }
  const double room = polynomial(n, {-2.273, 0.459}) - logGap;
  if (room <= 0) return 0;
  return upperNormal((-std::log(room) - polynomial(n, {0.5440, -0.39978, 0.025054, -0.0006714})) /
                     std::exp(polynomial(n, {1.3822, -0.77857, 0.062767, -0.0020322})));
}

}  // namespace

Test shapiroWilk(std::span<const double> values) {
  const auto sorted = valuesAt(values, orderOf(values));
  const auto n = static_cast<int>(sorted.size());
  const double r = correlation(shapiroWilkWeights(n), sorted);
  return {.statistic = defined(r * r), .pValue = defined(shapiroWilkPValue(r * r, n))};
}

Test shapiroWilkOf(const Model& model) {
  if (model.estimate().isExact()) return withheldTest(*whyNoResiduals(model));
  if (model.estimate().n < 3) return withheldTest("It needs at least 3 rows.");
  if (model.estimate().n > mostShapiroWilkRows) {
    return withheldTest("Its p-value is known only up to 5,000 rows. Jarque-Bera suits more.");
  }
  const Test test = shapiroWilk(scaledResiduals(model));
  return test.statistic ? test : withheldTest("The residuals are all equal.");
}

JarqueBera jarqueBera(std::span<const double> values) {
  double n = 0;
  double second = 0;
  double third = 0;
  double fourth = 0;
  for (const double value : values) {
    if (std::isnan(value)) continue;
    const double square = value * value;
    n += 1;
    second += square;
    third += square * value;
    fourth += square * square;
  }
  const double skewness = third / n / std::pow(second / n, 1.5);
  const double kurtosis = fourth * n / (second * second);
  const double statistic = n * (skewness * skewness / 6 + std::pow(kurtosis - 3, 2) / 24);
  return {statistic, 2, std::exp(-statistic / 2), skewness, kurtosis};
}

JarqueBera jarqueBeraOf(const Model& model) {
  if (model.estimate().isExact()) return {.withheld = whyNoResiduals(model)};
  return jarqueBera(scaledResiduals(model));
}

}  // namespace regression
