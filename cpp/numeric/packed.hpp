#pragma once

// Projections of packed blocks, whose cost follows the values in a row and not the matrix's width.

#include "numeric/projection.hpp"

namespace regression {

/// As `Projector::fit`.
template <Precision Scalar>
void fitPacked(const Block<Scalar>& block, const Scalar* coefficients, Projected& result);

/// G⁻¹ of the shifted columns. Its rounding in a leverage is of the same order as the factor's own.
template <Precision Scalar>
[[nodiscard]] MatrixOf<Scalar> inverseProducts(const Solution& solution);

/// Fills in `leverage` as zᵀG⁻¹z.
template <Precision Scalar>
void leverPacked(const Block<Scalar>& block, const MatrixOf<Scalar>& inverse, Projected& result);

/// R⁻ᵀMR⁻¹, which turns sums of products of shifted rows into those of whitened rows. Columns
/// past the rank are left as they are.
[[nodiscard]] MatrixOf<Extended> whitenedProducts(const Solution& solution,
                                                  const MatrixOf<Extended>& products);

}  // namespace regression
