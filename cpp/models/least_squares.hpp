#pragma once

#include "models/model.hpp"

namespace regression {

/// R's lm().
[[nodiscard]] Fit fitLeastSquares(Design design, const Frame& frame, const FitOptions& options);

}  // namespace regression
