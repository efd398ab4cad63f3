#pragma once

#include <optional>

#include "numeric/solution.hpp"

namespace regression {

/// For a symmetric A = RᵀR, `coefficients` is A⁻¹b and `effects` is R⁻ᵀb. Nothing if A is not
/// positive definite to the precision of its entries.
[[nodiscard]] std::optional<Solution> solvePositiveDefinite(const Matrix& a, const Vector& b);

}  // namespace regression
