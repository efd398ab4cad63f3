#include "diagnostics/shape_plots.hpp"

#include <algorithm>
#include <cmath>

#include "diagnostics/influence.hpp"
#include "diagnostics/residual_plots.hpp"
#include "numeric/distributions.hpp"
#include "numeric/normal_height.hpp"

namespace regression {
namespace {

std::vector<double> definedResiduals(const Model& model) {
  std::vector<double> values = standardizedResiduals(model);
  std::erase_if(values, [](double value) { return std::isnan(value); });
  return values;
}

/// The chance of leaving one rank's interval on one side that makes 5% over all of them. The curve
/// was fitted to simulated normal samples of 10 to 10,000.
double localLevel(int n) { return 0.00028 + 0.105 * std::pow(n, -1.28); }

}  // namespace

Envelope envelopeOf(const Model& model) {
  const auto n = static_cast<int>(definedResiduals(model).size());
  Envelope envelope;
  if (n < 4) return envelope;
  const double level = localLevel(n);
  // The lower half, at ranks that thin out away from the tail.
  for (int rank = 1; 2 * rank <= n + 1; rank += 1 + rank / 6) {
    const double x = normalScore(rank - 1, n);
    const double middle = normalQuantile(betaQuantile(0.5, rank, n + 1 - rank));
    const double p = upperNormal(-x);
    const double explained = (1 + x * x / 2) * std::pow(normalHeight(x), 2) / (p * (1 - p));
    const auto limit = [&](double probability) {
      const double known = normalQuantile(betaQuantile(probability, rank, n + 1 - rank));
      return middle + (known - middle) * std::sqrt(1 - explained);
    };
    envelope.x.push_back(x);
    envelope.low.push_back(limit(level));
    envelope.high.push_back(limit(1 - level));
  }
  for (auto i = std::ssize(envelope.x) - 1; i >= 0; --i) {
    envelope.x.push_back(-envelope.x[i]);
    envelope.low.push_back(-envelope.high[i]);
    envelope.high.push_back(-envelope.low[i]);
  }
  return envelope;
}

ResidualHistogram residualHistogramOf(const Model& model) {
  const auto values = definedResiduals(model);
  if (values.empty()) return {};
  const auto n = static_cast<double>(values.size());
  const auto [least, greatest] = std::ranges::minmax(values);
  // A little under Scott's (1979) width, as a power of two so that the edges are round.
  const double wanted = std::max(2.5 / std::cbrt(n), (greatest - least) / 80);
  const double width = std::exp2(std::round(std::log2(wanted)));
  const double start = std::floor(least / width) * width;
  ResidualHistogram histogram;
  const auto binOf = [&](double value) { return static_cast<int>((value - start) / width); };
  for (int bin = 0; bin <= binOf(greatest); ++bin) {
    histogram.from.push_back(start + bin * width);
    histogram.to.push_back(start + (bin + 1) * width);
  }
  histogram.count.resize(histogram.from.size());
  for (const double value : values) ++histogram.count[binOf(value)];
  for (int tenth = -35; tenth <= 35; ++tenth) {
    histogram.normal.x.push_back(tenth / 10.0);
    histogram.normal.y.push_back(n * width * normalHeight(tenth / 10.0));
  }
  return histogram;
}

}  // namespace regression
