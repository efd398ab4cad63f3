#include "table/plain_data.hpp"

#include <utility>

namespace regression {

Table tableOf(PlainTable plain) {
  std::vector<Column> columns;
  columns.reserve(plain.columns.size());
  for (auto& [name, numbers, days, codes, levels] : plain.columns) {
    columns.push_back(numbers ? Column::ofNumbers(name, std::move(*numbers))
                      : days  ? Column::ofDates(name, std::move(*days))
                              : Column::ofText(name, {std::move(codes), std::move(levels)}));
  }
  return {std::move(columns), plain.rowCount};
}

TableShape shapeOf(const Table& table) {
  TableShape shape{.rowCount = table.rowCount()};
  for (const auto& column : table.columns())
    shape.columns.push_back({column.name(), column.kind()});
  return shape;
}

PlainColumn plainColumn(const Table& table, const std::string& name) {
  const Column& column = table.column(name);
  PlainColumn plain{.name = name};
  if (column.kind() == ColumnKind::number) {
    plain.numbers.emplace(column.numbers().begin(), column.numbers().end());
  } else if (column.kind() == ColumnKind::date) {
    for (int row = 0; row < column.size(); ++row) {
      plain.codes.push_back(column.isMissing(row) ? missingCode : row);
      plain.levels.push_back(column.text(row));
    }
  } else {
    plain.codes.assign(column.codes().begin(), column.codes().end());
    plain.levels = column.levels();
  }
  return plain;
}

}  // namespace regression
