#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace regression::reading {

/// A line read as a name and the values that follow it.
struct List {
  int line = 0;
  std::string name;
  std::vector<std::string> cells;
  bool assigned = false;  ///< with ":", "=" or "<-" after its name, or printed by R as a vector
};

/// One for each line that is not blank, except that a list may run on over several lines.
[[nodiscard]] std::vector<List> listsOf(std::string_view text);

}  // namespace regression::reading
