#pragma once

// For the methods that take exactly one numeric predictor.

#include <string_view>
#include <vector>

#include "formula/frame.hpp"

namespace regression {

/// Refuses any other design, in the name of `method`, and points to the `alternative`.
void requireOnePredictor(const Design& design, const Frame& frame, std::string_view method,
                         std::string_view alternative);

/// Design column k in each row, divided by 2 to the power `design.exponentOf(k)`.
[[nodiscard]] std::vector<double> scaledColumn(const Design& design, const Frame& frame, int k);

}  // namespace regression
