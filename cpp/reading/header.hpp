#pragma once

#include <optional>
#include <span>
#include <vector>

#include "reading/records.hpp"

namespace regression::reading {

/// What most rows of a table look like.
struct RowShape {
  int size = 0;
  int filled = 0;
  std::vector<char> holdsValues;  ///< whether each column is mostly numbers or dates
};

[[nodiscard]] RowShape shapeOfRows(std::span<const Record> records);

/// Indices into the records.
struct HeaderPlace {
  std::optional<int> names;
  int body = 0;
};

/// Finds the names among titles, export details, rows of units and data.
[[nodiscard]] HeaderPlace findHeader(std::span<const Record> records);

/// Whether half or more of a record's cells are units.
[[nodiscard]] bool holdsUnits(std::span<const std::string_view> cells);

/// Whether the numbers in a record count up as the names of columns do: 2019, 2020, 2021.
[[nodiscard]] bool holdsYears(std::span<const std::string_view> cells);

}  // namespace regression::reading
