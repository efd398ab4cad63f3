#include "data/counts.hpp"

#include <algorithm>

#include "formula/frame.hpp"
#include "formula/name_expression.hpp"
#include "messages/wording.hpp"
#include "table/plain_data.hpp"

namespace regression {

Table countsOf(const Table& table, const CountsQuery& query) {
  constexpr std::size_t mostCells = 100'000;
  std::vector<Column> columns;
  for (const auto& name : query.columns) {
    if (std::ranges::contains(columns, name, &Column::name)) {
      refuse("invalidOption", inQuotes(name) + " is named twice.");
    }
    columns.push_back(table.column(name));
  }
  if (columns.empty()) refuse("invalidOption", "Name the columns to count the rows by.");
  const Rows rows = completeRows(table.usedRows(), columns);
  if (rows.size() == 0) refuse("noRows", "No row has a value in all of those columns.");

  std::vector<std::vector<std::string>> levels;
  std::vector<int> cellOfRow(rows.size());
  std::size_t cells = 1;
  for (const Column& column : columns) {
    const Column categories = asCategories(column, rows, nameExpression(column.name()));
    Factor factor;
    for (int code = 0; const int count : levelCounts(categories, rows)) {
      if (count > 0) factor.levels.push_back(categories.levels()[code]);
      ++code;
    }
    if (factor.levels.size() > mostCells / cells) {
      refuse("limit", concat({"With ", inQuotes(column.name()), " the table passes the limit of ",
                              counted(mostCells, "cell"), ". Choose fewer columns."}));
    }
    for (int i = 0; const int level : levelsAt(factorValues(factor, categories), rows)) {
      cellOfRow[i++] += level * static_cast<int>(cells);
    }
    cells *= factor.levels.size();
    levels.push_back(std::move(factor.levels));
  }
  for (std::size_t f = 0, run = 1; f < columns.size(); run *= levels[f++].size()) {
    CodedText text{std::vector<std::int32_t>(cells), levels[f]};
    for (std::size_t cell = 0; cell < cells; ++cell) {
      text.codes[cell] = static_cast<std::int32_t>(cell / run % levels[f].size());
    }
    columns[f] = codedColumn(columns[f].name(), ColumnKind::category, std::move(text));
  }
  std::vector<double> counts(cells);
  for (const int cell : cellOfRow) ++counts[cell];
  std::string name = "Freq";
  while (std::ranges::contains(query.columns, name)) name += '.';
  columns.push_back(Column::ofNumbers(std::move(name), std::move(counts)));
  return Table(columns);
}

}  // namespace regression
