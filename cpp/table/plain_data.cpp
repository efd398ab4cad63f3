#include "table/plain_data.hpp"

#include <algorithm>
#include <utility>

#include "messages/refusal.hpp"
#include "messages/wording.hpp"

namespace regression {
namespace {

Column columnOf(PlainColumn plain) {
  auto& [name, numbers, days, codes, levels, kind] = plain;
  if (numbers) return Column::ofNumbers(name, std::move(*numbers));
  if (days) return Column::ofDates(name, std::move(*days));
  const auto isStray = [&](int code) { return code < missingCode || code >= std::ssize(levels); };
  if (std::ranges::any_of(codes, isStray)) {
    refuse("invalidData", concat({"Column ", inQuotes(name), " has a code with no level."}));
  }
  CodedText text{std::move(codes), std::move(levels)};
  return kind ? codedColumn(name, *kind, std::move(text)) : Column::ofText(name, std::move(text));
}

PlainColumn plainOf(const Column& column) {
  PlainColumn plain{.name = column.name(), .levels = column.levels(), .kind = column.kind()};
  plain.codes.assign_range(column.codes());
  if (column.isNumeric()) {
    auto& values = column.kind() == ColumnKind::date ? plain.days : plain.numbers;
    values.emplace(column.numbers().begin(), column.numbers().end());
  }
  return plain;
}

}  // namespace

Column codedColumn(std::string name, ColumnKind kind, CodedText text) {
  if (kind == ColumnKind::label) return Column::ofLabels(std::move(name), std::move(text));
  if (text.levels == std::vector<std::string>{"FALSE", "TRUE"}) {
    return Column::ofLogicals(std::move(name), std::move(text.codes));
  }
  return Column::ofCategories(std::move(name), std::move(text));
}

Table tableOf(PlainTable plain) {
  std::vector<Column> columns;
  columns.reserve(plain.columns.size());
  for (auto& column : plain.columns) columns.push_back(columnOf(std::move(column)));
  return {std::move(columns), plain.rowCount};
}

TableShape shapeOf(const Table& table) {
  TableShape shape{table.rowCount(), table.usedRows().size()};
  for (const auto& column : table.columns()) {
    shape.columns.push_back({column.name(), column.kind()});
  }
  return shape;
}

PlainTable snapshotOf(const Table& table) {
  PlainTable plain{table.rowCount()};
  for (const auto& column : table.columns()) plain.columns.push_back(plainOf(column));
  return plain;
}

PlainColumn plainColumn(const Table& table, const std::string& name) {
  const Column& column = table.column(name);
  if (column.kind() != ColumnKind::date) return plainOf(column);
  PlainColumn plain{.name = name};
  for (int row = 0; row < column.size(); ++row) {
    plain.codes.push_back(column.isMissing(row) ? missingCode : row);
    plain.levels.push_back(column.text(row));
  }
  return plain;
}

}  // namespace regression
