#pragma once

// Tests of equal variance: n R² of the squared weighted residuals on a constant and other columns.

#include "diagnostics/residuals.hpp"

namespace regression {

/// On the design. Breusch and Pagan (1979), as studentised by Koenker (1981).
[[nodiscard]] Test breuschPaganOf(const Model& model);

/// On the design's columns, their squares and their products. White (1980). O(np⁴).
[[nodiscard]] Test whiteOf(const Model& model);

}  // namespace regression
