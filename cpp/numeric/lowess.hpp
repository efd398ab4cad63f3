#pragma once

// Locally weighted straight lines, with tricube weights over the nearest neighbours and bisquare
// weights against outliers. Cleveland (1979), with the conventions of R's lowess().

#include <span>
#include <vector>

namespace regression {

/// The distance from `centre` to the farthest of its `count` nearest neighbours in the sorted `x`.
[[nodiscard]] double reachOf(std::span<const double> x, double centre, int count);

struct LocalFit {
  double value = 0;
  double variance = 0;  ///< of the value, if each y has variance 1
};

/// One local line, at `x[at]`. `x` is sorted, and `span` is the share of it in a neighbourhood.
[[nodiscard]] LocalFit localLine(std::span<const double> x, std::span<const double> y, int at,
                                 double span);

struct LowessOptions {
  double span = 2.0 / 3;
  int iterations = 3;
  double gap = 0;  ///< points closer than this to the last local line are interpolated
};

/// The smooth at each of the sorted `x`. O(n√n) without a gap.
[[nodiscard]] std::vector<double> lowess(std::span<const double> x, std::span<const double> y,
                                         const LowessOptions& options);

}  // namespace regression
