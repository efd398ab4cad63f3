#pragma once

#include "models/estimate.hpp"

namespace regression {

/// The design's coefficients in the user's units, with NaN for aliased ones, and then room for a
/// method's own parameters, which have no names or values yet. There is no covariance yet either.
struct Unwhitened {
  Parameters all;
  Matrix jacobian;  ///< their derivatives in the effects and then in those parameters
};

/// For the fit whose effects are those of least squares plus `change`. It starts from column
/// `first`, and leaves room for `added` parameters.
[[nodiscard]] Unwhitened unwhitened(const Design& design, const Solution& solution,
                                    const Vector& change, int first, int added);

}  // namespace regression
