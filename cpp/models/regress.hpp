#pragma once

#include "formula/design.hpp"
#include "formula/frame.hpp"
#include "numeric/solution.hpp"

namespace regression {

/// Weighted least squares of the frame's response on the design, in one pass over the rows, or
/// two if double precision proves too little. Memory is O(p²), whatever the number of rows.
[[nodiscard]] Solution regress(const Design& design, const Frame& frame);

}  // namespace regression
