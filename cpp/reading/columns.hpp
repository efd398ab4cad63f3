#pragma once

#include <span>
#include <string>
#include <vector>

#include "reading/body.hpp"

namespace regression::reading {

/// Makes the table's columns of what was collected, and says what was done to each. Columns with
/// neither a name nor a value are dropped.
[[nodiscard]] std::vector<Column> finishColumns(Body& body, const Frame& frame,
                                                std::span<const std::string> names,
                                                const ReadOptions& options, Notices& notices);

}  // namespace regression::reading
