#pragma once

// Two measures of a matrix's size that never form its cross-products.

#include "numeric/matrix.hpp"

namespace regression {

/// log √det(AᵀA), the volume that the columns span, by modified Gram-Schmidt.
[[nodiscard]] double logVolume(Matrix columns);

/// The greatest singular value, by the iteration of Lanczos (1950) on AᵀA. O(p²) a step.
[[nodiscard]] double spectralNorm(const Matrix& matrix);

}  // namespace regression
