#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "numeric/lowess.hpp"
#include "numeric/moments.hpp"

namespace regression {
namespace {

/// (1 − uᵏ)ᵏ for u = distance / reach, cut to 1 and 0 within a thousandth of its ends.
template <int k>
double taper(double distance, double reach) {
  if (distance <= 0.001 * reach) return 1;
  if (distance > 0.999 * reach) return 0;
  const auto power = [](double u) { return k == 2 ? u * u : u * u * u; };
  return power(1 - power(distance / reach));
}

/// The distance from `centre` to the farthest of its `count` nearest neighbours.
double reachOf(std::span<const double> x, double centre, int count) {
  const auto starts = std::views::iota(0, static_cast<int>(x.size()) - count);
  const auto isTooFarLeft = [&](int start) {
    return centre - x[start] > x[start + count] - centre;
  };
  const auto start =
      static_cast<int>(std::ranges::partition_point(starts, isTooFarLeft) - starts.begin());
  return std::max(centre - x[start], x[start + count - 1] - centre);
}

void smoothOnce(std::span<const double> x, std::span<const double> y, const LowessOptions& options,
                std::span<const double> robustness, std::vector<double>& smooth) {
  const auto n = static_cast<int>(x.size());
  smooth[0] = localLine(x, y, 0, options.span, robustness).value;
  for (int known = 0; known < n - 1;) {
    int next = known + 1;
    while (next + 1 < n && x[next + 1] <= x[known] + options.gap) ++next;
    const double run = x[next] - x[known];
    smooth[next] = run > 0 ? localLine(x, y, next, options.span, robustness).value : smooth[known];
    for (int i = known + 1; i < next; ++i) {
      smooth[i] = std::lerp(smooth[known], smooth[next], run > 0 ? (x[i] - x[known]) / run : 0);
    }
    known = next;
  }
}

}  // namespace

LocalFit localLine(std::span<const double> x, std::span<const double> y, int at, double span,
                   std::span<const double> robustness) {
  const auto n = static_cast<int>(x.size());
  const double centre = x[at];
  const int count = std::min(n, std::max(2, static_cast<int>(span * n + 1e-7)));
  const double reach = reachOf(x, centre, count);
  const double unit = x.back() > x.front() ? 1 / (x.back() - x.front()) : 0;

  // Sums of w uᵏ, w uᵏ y and w² uᵏ, where u is x − centre as a share of the range.
  std::array<double, 3> moments{};
  std::array<double, 2> products{};
  std::array<double, 3> squares{};
  const auto first = std::ranges::lower_bound(x, centre - reach) - x.begin();
  for (auto i = first; i < n && x[i] - centre <= reach; ++i) {
    const double u = (x[i] - centre) * unit;
    const double w =
        taper<3>(std::abs(x[i] - centre), reach) * (robustness.empty() ? 1 : robustness[i]);
    moments = {moments[0] + w, moments[1] + w * u, moments[2] + w * u * u};
    products = {products[0] + w * y[i], products[1] + w * u * y[i]};
    squares = {squares[0] + w * w, squares[1] + w * w * u, squares[2] + w * w * u * u};
  }
  if (!(moments[0] > 0)) return {y[at], 1};

  // The value is Σ w (a + b u) y. Neighbours that hardly differ in x get a level line.
  const double meanU = moments[1] / moments[0];
  const double varianceU = moments[2] / moments[0] - meanU * meanU;
  const double b = varianceU > 1e-6 ? -meanU / varianceU / moments[0] : 0;
  const double a = 1 / moments[0] - b * meanU;
  return {a * products[0] + b * products[1],
          a * a * squares[0] + 2 * a * b * squares[1] + b * b * squares[2]};
}

std::vector<double> lowess(std::span<const double> x, std::span<const double> y,
                           const LowessOptions& options) {
  std::vector<double> smooth(x.size());
  std::vector<double> weights;
  for (int round = 0; !x.empty(); ++round) {
    smoothOnce(x, y, options, weights, smooth);
    if (round == options.iterations) break;
    weights.resize(x.size());
    for (std::size_t i = 0; i < x.size(); ++i) weights[i] = std::abs(y[i] - smooth[i]);
    const double reach = 6 * quantiles(weights, std::array{0.5})[0];
    if (reach <= 1e-7 * mean(weights)) break;
    for (double& weight : weights) weight = taper<2>(weight, reach);
  }
  return smooth;
}

}  // namespace regression
