#pragma once

#include <vector>

#include "formula/design.hpp"

namespace regression {

/// The design's columns, named, ordered and coded as by model.matrix(). `numericColumns` holds
/// those of each variable that is not a factor.
[[nodiscard]] std::vector<DesignColumn> designColumns(
    const Design& design, const std::vector<std::vector<DesignColumn>>& numericColumns,
    Contrasts contrasts);

}  // namespace regression
