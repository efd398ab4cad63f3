#pragma once

#include <span>
#include <vector>

namespace regression {

/// The positions of the values from least to greatest, with ties as they came. NaN is left out.
[[nodiscard]] std::vector<int> orderOf(std::span<const double> values);

/// The positions of the `count` values that are farthest from zero, the farthest first. O(n).
[[nodiscard]] std::vector<int> farthestOf(std::span<const double> values, int count);

[[nodiscard]] std::vector<double> valuesAt(std::span<const double> values,
                                           std::span<const int> positions);

}  // namespace regression
