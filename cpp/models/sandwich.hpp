#pragma once

#include "models/estimate.hpp"
#include "models/options.hpp"

namespace regression {

/// The covariance of the effects under unequal variances: Σ ωᵢ qᵢqᵢᵀ over the whitened rows, with
/// the ω of R's sandwich::vcovHC().
[[nodiscard]] Matrix sandwichOf(const Estimate& estimate, const Frame& frame, Covariance type);

}  // namespace regression
