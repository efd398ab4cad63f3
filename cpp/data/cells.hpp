#pragma once

#include <optional>
#include <string>
#include <vector>

#include "table/table.hpp"

namespace regression {

struct CellsQuery {
  std::vector<int> rows;  ///< from 1
  std::vector<std::string> columns;
};

/// Numbers as they are, with NaN for missing; anything else as text, with "" for missing.
struct CellColumn {
  std::optional<std::vector<double>> numbers;
  std::vector<std::string> texts;
};

struct CellWindow {
  std::vector<CellColumn> columns;
  std::vector<bool> used;  ///< for each row asked for
};

/// A few cells, at a cost that does not grow with the table.
[[nodiscard]] CellWindow cellsOf(const Table& table, const CellsQuery& query);

/// Refuses a number, counting from 1, that no row has.
void checkRowNumber(int number, int rowCount);

}  // namespace regression
