#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "numeric/condensed.hpp"
#include "numeric/lowess.hpp"
#include "numeric/moments.hpp"

namespace regression {
namespace {

/// (1 − u²)² for u = distance / reach, cut to 1 and 0 within a thousandth of its ends.
double bisquare(double distance, double reach) {
  if (distance <= 0.001 * reach) return 1;
  if (distance > 0.999 * reach) return 0;
  const double left = 1 - distance / reach * (distance / reach);
  return left * left;
}

/// Sums of w uᵏ, w uᵏ y and w² uᵏ, where u is x − centre as a share of the reach.
struct Sums {
  std::array<double, 3> moments{};
  std::array<double, 2> products{};
  std::array<double, 3> squares{};
};

/// `sign` makes u a distance, and 0 gives every point the full weight.
template <bool isRobust>
[[gnu::noinline]] void addRun(Sums& sums, const Run& points, double centre, double unit,
                              double sign) {
#pragma clang fp reassociate(on)
  const auto [x, robustness, y, count] = points;
  Sums run;
  for (int i = 0; i < count; ++i) {
    const double u = (x[i] - centre) * unit;
    const double left = 1 - sign * u * u * u;
    const double w = left * left * left * (isRobust ? robustness[i] : 1);
    run.moments = {run.moments[0] + w, run.moments[1] + w * u, run.moments[2] + w * u * u};
    run.products = {run.products[0] + w * y[i], run.products[1] + w * u * y[i]};
    if constexpr (!isRobust) {
      run.squares = {run.squares[0] + w * w, run.squares[1] + w * w * u,
                     run.squares[2] + w * w * u * u};
    }
  }
  for (int k = 0; k < 3; ++k) {
    sums.moments[k] += run.moments[k];
    sums.squares[k] += run.squares[k];
    if (k < 2) sums.products[k] += run.products[k];
  }
}

/// `robust` has the points under further weights, and then there is no variance.
[[gnu::noinline]] LocalFit lineAt(std::span<const double> x, std::span<const double> y, int at,
                                  double span, const Condensed* robust) {
  const auto n = static_cast<int>(x.size());
  const double centre = x[at];
  const int count = std::min(n, std::max(2, static_cast<int>(span * n + 1e-7)));
  const double reach = reachOf(x, centre, count);
  const double unit = reach > 0 ? 1 / reach : 0;

  // The tricube weight is cut to 1 and 0 within a thousandth of its ends, which makes three runs.
  const auto firstPast = [&](double share) {
    const double edge = share * reach;
    const auto isBefore = [&](double v) {
      return share < 0 ? v - centre < edge : v - centre <= edge;
    };
    return static_cast<int>(std::ranges::partition_point(x, isBefore) - x.begin());
  };
  const std::array edges{firstPast(-0.999), firstPast(-0.001), firstPast(0.001), firstPast(0.999)};
  Sums sums;
  for (int side = 0; side < 3; ++side) {
    const int first = edges[side];
    if (robust == nullptr) {
      addRun<false>(sums, {x.data() + first, nullptr, y.data() + first, edges[side + 1] - first},
                    centre, unit, side - 1);
      continue;
    }
    for (const Run& run : robust->within(first, edges[side + 1])) {
      addRun<true>(sums, run, centre, unit, side - 1);
    }
  }
  const auto& [moments, products, squares] = sums;
  if (!(moments[0] > 0)) return {y[at], 1};

  // The value is Σ w (a + b u) y. Neighbours that hardly differ in x get a level line.
  const double meanU = moments[1] / moments[0];
  const double varianceU = moments[2] / moments[0] - meanU * meanU;
  const double share = reach > 0 ? reach / (x.back() - x.front()) : 0;
  const double b = varianceU * share * share > 1e-6 ? -meanU / varianceU / moments[0] : 0;
  const double a = 1 / moments[0] - b * meanU;
  return {a * products[0] + b * products[1],
          a * a * squares[0] + 2 * a * b * squares[1] + b * b * squares[2]};
}

void smoothOnce(std::span<const double> x, std::span<const double> y, const LowessOptions& options,
                std::span<const double> robustness, std::vector<double>& smooth) {
  const auto n = static_cast<int>(x.size());
  constexpr int nodes = 12;  // The weight has degree 9, and multiplies u².
  const Condensed robust({x.data(), robustness.data(), y.data(), n}, nodes,
                         static_cast<int>(options.span * n), INFINITY);
  smooth[0] = lineAt(x, y, 0, options.span, &robust).value;
  for (int known = 0; known < n - 1;) {
    int next = known + 1;
    while (next + 1 < n && x[next + 1] <= x[known] + options.gap) ++next;
    const double run = x[next] - x[known];
    smooth[next] = run > 0 ? lineAt(x, y, next, options.span, &robust).value : smooth[known];
    const double slope = run > 0 ? (smooth[next] - smooth[known]) / run : 0;
    for (int i = known + 1; i < next; ++i) {
      smooth[i] = smooth[known] + slope * (x[i] - x[known]);
    }
    known = next;
  }
}

}  // namespace

double reachOf(std::span<const double> x, double centre, int count) {
  const auto starts = std::views::iota(0, static_cast<int>(x.size()) - count);
  const auto isTooFarLeft = [&](int start) {
    return centre - x[start] > x[start + count] - centre;
  };
  const auto start =
      static_cast<int>(std::ranges::partition_point(starts, isTooFarLeft) - starts.begin());
  return std::max(centre - x[start], x[start + count - 1] - centre);
}

LocalFit localLine(std::span<const double> x, std::span<const double> y, int at, double span) {
  return lineAt(x, y, at, span, nullptr);
}

std::vector<double> lowess(std::span<const double> x, std::span<const double> y,
                           const LowessOptions& options) {
  std::vector<double> smooth(x.size());
  std::vector<double> weights(x.size(), 1);
  for (int round = 0; !x.empty(); ++round) {
    smoothOnce(x, y, options, weights, smooth);
    if (round == options.iterations) break;
    for (std::size_t i = 0; i < x.size(); ++i) weights[i] = std::abs(y[i] - smooth[i]);
    const double reach = 6 * quantiles(weights, std::array{0.5})[0];
    if (reach <= 1e-7 * mean(weights)) break;
    for (double& weight : weights) weight = bisquare(weight, reach);
  }
  return smooth;
}

}  // namespace regression
