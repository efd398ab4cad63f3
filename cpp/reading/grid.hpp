#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace regression::reading {

/// Delimited text with a row to a line. Every other layout is rewritten as this, so that one
/// reader types the cells of all.
struct Grid {
  std::string text;
  char separator = '\t';
  /// The user's line for each line of `text`; empty if they are the same.
  std::vector<int> rowLines;
  /// The user's line for each column, if rows and columns were swapped.
  std::vector<int> columnLines;
  /// The line of the names, or 0 for none, if the layout leaves no doubt.
  std::optional<int> header;

  /// Adds a line, with quotes where a cell needs them.
  void addRow(std::span<const std::string_view> cells);
};

}  // namespace regression::reading
