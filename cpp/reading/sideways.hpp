#pragma once

#include <optional>
#include <string_view>

#include "reading/grid.hpp"
#include "reading/notices.hpp"

namespace regression::reading {

/// One variable to a line: "x 1 2 3", "x: 1, 2, 3", "x <- c(1, 2, 3)" or bare lists. Where the
/// lines could as well be rows, it asks; `transpose` is the answer.
[[nodiscard]] std::optional<Grid> gridOfLists(std::string_view text, std::optional<bool> transpose,
                                              Notices& notices);

/// The same cells with rows for columns. Titles and notes of one cell are left out.
[[nodiscard]] Grid transposed(const Grid& grid, Notices& notices);

}  // namespace regression::reading
