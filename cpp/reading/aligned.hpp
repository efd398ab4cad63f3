#pragma once

#include <string_view>

#include "reading/grid.hpp"

namespace regression::reading {

/// Columns parted by spaces, as in a textbook or an R console. Names and labels may have spaces in
/// them, and cells may be blank if the columns are lined up.
[[nodiscard]] Grid alignedGrid(std::string_view text);

}  // namespace regression::reading
