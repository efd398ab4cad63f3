#include "reading/grid.hpp"

namespace regression::reading {

void Grid::addRow(std::span<const std::string_view> cells) {
  for (const auto& cell : cells) {
    if (&cell != cells.data()) text += separator;
    if (cell.find_first_of("\"\r\n") == cell.npos && !cell.contains(separator)) {
      text += cell;
      continue;
    }
    text += '"';
    for (const char c : cell) text.append(c == '"' ? 2 : 1, c);
    text += '"';
  }
  text += '\n';
}

}  // namespace regression::reading
