#pragma once

// Linear combinations of the design's own coefficients, from a solution in shifted columns. The
// intercept takes back the shifts, which are zero in a model that has none.

#include "numeric/solution.hpp"

namespace regression {

/// The weights that pick the coefficient of one column.
[[nodiscard]] VectorOf<Extended> unitWeights(const Solution& solution, int column);

/// The weights on the kept, shifted columns that make the same combination.
[[nodiscard]] VectorOf<Extended> shifted(const Solution& solution,
                                         const VectorOf<Extended>& weights);

/// A linear combination of the coefficients, in scaled units, and its whitened row.
struct Contrast {
  Extended estimate;
  VectorOf<Extended> direction;
};

/// `weights` is a scaled and unshifted design row.
[[nodiscard]] Contrast contrastOf(const Solution& solution, const VectorOf<Extended>& weights);

}  // namespace regression
