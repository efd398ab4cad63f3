#pragma once

// D = Σ (eᵢ − eᵢ₋₁)² / Σ eᵢ² = eᵀAe / eᵀe, and the one-sided P(D ≤ d) under normal errors.
// Durbin and Watson (1950, 1971).

#include <optional>
#include <string>

#include "diagnostics/residuals.hpp"

namespace regression {

struct SequenceQuery {
  std::optional<std::string> time;  ///< the column that orders the rows, in place of row order
};

/// Exact while n p² is at most two million, and beyond that as `approximateDurbinWatson`.
[[nodiscard]] Test durbinWatsonOf(const Model& model, const SequenceQuery& query);

/// From the beta distribution on [0, 4] with D's exact mean and variance. One pass, O(np²), over
/// rows that are in order and all have weight.
[[nodiscard]] Test approximateDurbinWatson(const Model& model);

}  // namespace regression
