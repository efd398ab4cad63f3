#pragma once

#include <optional>
#include <string_view>

#include "reading/grid.hpp"
#include "reading/notices.hpp"

namespace regression::reading {

/// Points written "(1, 2), (3, 4)". Their columns are x, y and z, unless "(hours, score)" leads.
[[nodiscard]] std::optional<Grid> gridOfPairs(std::string_view text, Notices& notices);

}  // namespace regression::reading
