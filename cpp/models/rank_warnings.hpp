#pragma once

#include <vector>

#include "models/estimate.hpp"

namespace regression {

/// Names the columns that were dropped as aliased, and those that were barely kept.
[[nodiscard]] std::vector<Message> rankWarnings(const Design& design, const Solution& solution);

}  // namespace regression
