#pragma once

// The exact distribution of eᵀAe / eᵀe, where A sums squared differences and e is normal noise with
// the columns of Q projected out.
//
// The ratio is below d when the form eᵀ(A − d)e is negative. With T = I − 2s(A − d), the form's
// moment generating function is M(s) = (det T × det QᵀT⁻¹Q)^(−½). T is tridiagonal, so M costs
// O(np²) and needs no eigenvalues. A tail is the integral of M(s) / (2πi s) up a vertical line, as
// in Imhof (1961), but through the saddle point, so that a tiny probability keeps its digits.

#include "numeric/matrix.hpp"

namespace regression {

/// P(ratio ≤ d). `basis` is Qᵀ, with at least two more columns than rows.
[[nodiscard]] double lowerDifferenceRatio(double d, const Matrix& basis);

}  // namespace regression
