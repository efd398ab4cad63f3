#pragma once

#include <string>

#include "reading/grid.hpp"
#include "reading/notices.hpp"
#include "reading/options.hpp"

namespace regression::reading {

struct Layout {
  Grid grid;
  /// As the option has it; nothing if the cells are marked out in some other way.
  std::optional<std::string> separator;
  std::size_t mostRows = 0;  ///< a bound, for reserving memory
};

/// Finds how the text is laid out, and rewrites it unless it is delimited already.
[[nodiscard]] Layout layoutOf(std::string text, const ReadOptions& options, Notices& notices);

}  // namespace regression::reading
