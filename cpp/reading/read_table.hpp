#pragma once

#include <string_view>

#include "table/table.hpp"

namespace regression {

/// Reads comma- or tab-separated text whose first line names the columns.
[[nodiscard]] Table readTable(std::string_view text);

}  // namespace regression
