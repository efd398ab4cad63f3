#include "data/cells.hpp"

#include <algorithm>
#include <ranges>

#include "messages/refusal.hpp"
#include "messages/wording.hpp"

namespace regression {

CellWindow cellsOf(const Table& table, const CellsQuery& query) {
  CellWindow window;
  const Rows& used = table.usedRows();
  for (const int row : query.rows) {
    checkRowNumber(row, table.rowCount());
    window.used.push_back(std::ranges::binary_search(std::views::iota(0, used.size()), row - 1, {},
                                                     [&](int i) { return used[i]; }));
  }
  for (const auto& name : query.columns) {
    const Column& column = table.column(name);
    CellColumn& cells = window.columns.emplace_back();
    if (column.kind() == ColumnKind::number) cells.numbers.emplace();
    for (const int row : query.rows) {
      if (cells.numbers) {
        cells.numbers->push_back(column.numbers()[row - 1]);
      } else {
        cells.texts.push_back(column.text(row - 1));
      }
    }
  }
  return window;
}

void checkRowNumber(int number, int rowCount) {
  if (number >= 1 && number <= rowCount) return;
  refuse("invalidOption", concat({"There is no row ", std::to_string(number), "."}));
}

}  // namespace regression
