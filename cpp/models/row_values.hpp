#pragma once

#include "models/model.hpp"

namespace regression {

/// The fitted values and residuals, the leverages, or both, from one pass over a fit's own rows.
[[nodiscard]] RowValues rowValuesOf(const Estimate& estimate, const Frame& frame, bool withFits,
                                    bool withLeverages);

}  // namespace regression
