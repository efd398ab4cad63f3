#include "table/table.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "messages/refusal.hpp"
#include "messages/wording.hpp"

namespace regression {

void checkTableSize(int rows, int columns) {
  if (rows > mostRows) {
    refuse("limit", concat({"The data is past the limit of ", counted(mostRows, "row"),
                            ". Use a sample of the rows."}));
  }
  if (columns > mostColumns) {
    refuse("limit", concat({"The data is past the limit of ", counted(mostColumns, "column"),
                            ". Keep only the columns that you need."}));
  }
}

Table::Table(const std::vector<Column>& columns)
    : Table(columns, columns.empty() ? 0 : columns.front().size()) {}

Table::Table(std::vector<Column> columns, int rowCount)
    : columns_(std::move(columns)), rowCount_(rowCount), usedRows_(rowCount) {
  checkTableSize(rowCount_, static_cast<int>(columns_.size()));
  std::set<std::string_view> seen;
  for (const auto& column : columns_) {
    if (column.size() != rowCount_) {
      refuse("unequalColumns",
             concat({"Column ", inQuotes(column.name()), " has ", counted(column.size(), "value"),
                     ", but ", inQuotes(columns_.front().name()), " has ",
                     counted(rowCount_, "value"), ". Every column needs one value per row."}));
    }
    if (!seen.insert(column.name()).second) {
      refuse("duplicateColumn",
             concat({"Two columns are called ", inQuotes(column.name()), ". Rename one of them."}));
    }
  }
}

std::vector<std::string> Table::names() const {
  std::vector<std::string> names;
  names.reserve(columns_.size());
  for (const auto& column : columns_) names.push_back(column.name());
  return names;
}

Table Table::withUsedRows(Rows rows) const {
  Table table = *this;
  table.usedRows_ = std::move(rows);
  return table;
}

const Column* Table::find(std::string_view name) const {
  const auto found = std::ranges::find(columns_, name, &Column::name);
  return found == columns_.end() ? nullptr : &*found;
}

const Column& Table::column(std::string_view name) const {
  const Column* found = find(name);
  if (found == nullptr) refuse("unknownColumn", unknownColumnText(*this, name));
  return *found;
}

std::string unknownColumnText(const Table& table, std::string_view name) {
  const auto names = table.names();
  std::string text = concat({"There is no column called ", inQuotes(name), "."});
  if (const auto nearest = nearestName(name, names)) {
    return concat({text, " Did you mean ", inQuotes(*nearest), "?"});
  }
  return names.empty() ? text : concat({text, " The data has ", listedInQuotes(names), "."});
}

}  // namespace regression
