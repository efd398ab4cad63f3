#pragma once

// Tests of the form of the mean.

#include "diagnostics/residuals.hpp"

namespace regression {

/// Ramsey (1969): F for the squares and cubes of the fitted values.
[[nodiscard]] Test resetOf(const Model& model);

/// F against a separate mean for each distinct row of the design.
[[nodiscard]] Test lackOfFitOf(const Model& model);

}  // namespace regression
