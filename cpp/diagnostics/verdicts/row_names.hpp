#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "messages/wording.hpp"
#include "table/table.hpp"

namespace regression {

/// The rows' labels in quotes, if the table has them, and otherwise "rows 4 and 7".
[[nodiscard]] inline std::string rowNames(const Table& table, std::span<const int> numbers) {
  const auto labels = std::ranges::find(table.columns(), ColumnKind::label, &Column::kind);
  std::vector<std::string> names;
  for (const int number : numbers) {
    if (labels == table.columns().end()) break;
    std::string name = labels->text(number - 1);
    if (!name.empty() && name != numberText(number)) names.push_back(std::move(name));
  }
  return names.size() == numbers.size() ? listedInQuotes(names) : listedRows(numbers);
}

}  // namespace regression
