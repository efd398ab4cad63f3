#pragma once

// Least squares from cross-products, by a Cholesky factorisation in column order.
// docs/methods.md derives the rules for precision, aliasing and exact fits.

#include <optional>
#include <vector>

#include "numeric/matrix.hpp"

namespace regression {

/// A variable whose rounding reaches a column, and its power there.
struct Ingredient {
  int variable = 0;
  int degree = 1;
};

/// Column k of the design is x_k, and z_k = x_k − shift_k. The response is the last column.
struct NormalEquations {
  MatrixOf<Extended> crossProducts;  ///< G = ZᵀWZ
  Vector shift;                      ///< all zero unless column 0 is the intercept
  std::vector<std::vector<Ingredient>> ingredients;
  double offsetNorm = 0;  ///< of what was subtracted from the response, whose rounding it shares
  int rows = 0;
};

/// A dropped column, as a combination of the kept columns before it.
struct Alias {
  int column = 0;
  VectorOf<Extended> combination;
};

/// Everything is in terms of the shifted columns that were kept.
struct Solution {
  bool extended = false;  ///< whether passes over rows need extended precision
  Vector shift;
  std::vector<int> kept;
  std::vector<Alias> aliases;
  MatrixOf<Extended> factor;   ///< R, upper triangular, with RᵀR = ZᵀWZ
  MatrixOf<Extended> inverse;  ///< R⁻¹
  VectorOf<Extended> coefficients;
  Vector effects;          ///< R⁻ᵀZᵀWy, whose squares are the sequential sums of squares
  double residualSum = 0;  ///< of squares
  double responseNorm = 0;
  double responseNoise = 0;  ///< a residual norm below this is rounding
  std::vector<int> fragile;  ///< kept columns whose coefficients have fewer than 8 sure digits

  [[nodiscard]] int rank() const { return static_cast<int>(kept.size()); }
};

/// In double, nothing unless the result is sure to have about ten digits.
template <Precision Scalar>
[[nodiscard]] std::optional<Solution> solve(const NormalEquations& equations);

}  // namespace regression
