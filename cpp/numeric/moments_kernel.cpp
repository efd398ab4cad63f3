#include <algorithm>
#include <cmath>
#include <set>

#include "numeric/extended.hpp"
#include "numeric/moments.hpp"

namespace regression {
namespace {

/// Σ term(x), in short runs whose totals are added in extended precision.
template <class Term>
double sumOf(std::span<const double> values, Term term) {
  constexpr std::size_t run = 32;
  Extended total;
  for (std::size_t start = 0; start < values.size(); start += run) {
    double part = 0;
    for (const double x : values.subspan(start, std::min(run, values.size() - start))) {
      part += term(x);
    }
    total += part;
  }
  return total.high;
}

}  // namespace

double sum(std::span<const double> values) {
  return sumOf(values, [](double x) { return x; });
}

double mean(std::span<const double> values) {
  const auto n = static_cast<double>(values.size());
  const double rough = sum(values) / n;
  return rough + sumOf(values, [&](double x) { return x - rough; }) / n;
}

double spreadAbout(std::span<const double> values, double centre) {
  double farthest = 0;
  for (const double x : values) farthest = std::max(farthest, std::abs(x - centre));
  const double unit = std::ldexp(1.0, -scaleExponent(farthest));
  const double squares = sumOf(values, [&](double x) {
    const double deviation = (x - centre) * unit;
    return deviation * deviation;
  });
  return std::sqrt(squares / (static_cast<double>(values.size()) - 1)) / unit;
}

double standardDeviation(std::span<const double> values) {
  return spreadAbout(values, mean(values));
}

double correlation(std::span<const double> x, std::span<const double> y) {
  const double xMean = mean(x);
  const double yMean = mean(y);
  const double xUnit = 1 / spreadAbout(x, xMean);
  const double yUnit = 1 / spreadAbout(y, yMean);
  std::size_t i = 0;
  const double products =
      sumOf(x, [&](double value) { return (value - xMean) * xUnit * ((y[i++] - yMean) * yUnit); });
  return std::clamp(products / (static_cast<double>(x.size()) - 1), -1.0, 1.0);
}

std::vector<double> quantiles(std::vector<double> values, std::span<const double> probabilities) {
  std::vector<double> results(probabilities.size(), NAN);
  for (std::size_t i = 0; i < results.size() && !values.empty(); ++i) {
    const double position = static_cast<double>(values.size() - 1) * probabilities[i];
    const double fraction = position - std::floor(position);
    const auto below = values.begin() + static_cast<std::ptrdiff_t>(position);
    std::nth_element(values.begin(), below, values.end());
    const double above = fraction > 0 ? *std::min_element(below + 1, values.end()) : *below;
    results[i] = above == *below ? above : (1 - fraction) * *below + fraction * above;
  }
  return results;
}

std::vector<double> distinctValues(std::span<const double> values, int most) {
  std::set<double> seen;
  for (const double x : values) {
    seen.insert(x);
    if (std::ssize(seen) > most) break;
  }
  return {seen.begin(), seen.end()};
}

int scaleExponent(double magnitude) {
  constexpr int widest = 1020;
  return magnitude > 0 ? std::clamp(std::ilogb(magnitude), -widest, widest) + 1 : 0;
}

}  // namespace regression
