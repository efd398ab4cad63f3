#include "data/edits.hpp"

#include <algorithm>
#include <utility>

#include "data/typed_cells.hpp"
#include "messages/refusal.hpp"
#include "messages/wording.hpp"
#include "reading/conversion.hpp"

namespace regression {
namespace {

Column lengthened(const Column& column, int size) {
  if (column.isNumeric()) {
    std::vector<double> numbers(size, missingNumber);
    std::ranges::copy(column.numbers(), numbers.begin());
    return withNumbers(column, std::move(numbers));
  }
  std::vector<std::int32_t> codes(size, missingCode);
  std::ranges::copy(column.codes(), codes.begin());
  return withText(column, {std::move(codes), column.levels()});
}

void checkRows(const Edit& edit, int rowCount) {
  const auto exists = [&](int row) { return row >= 1 && row <= rowCount; };
  if (edit.rows.size() != edit.texts.size() || !std::ranges::all_of(edit.rows, exists)) {
    refuse("invalidOption", concat({"setCells needs one text for each row, and rows from 1 to ",
                                    std::to_string(rowCount), "."}));
  }
}

}  // namespace

Table edited(const Table& table, const std::vector<Edit>& edits) {
  std::vector<Column> columns = table.columns();
  int rowCount = table.rowCount();
  const auto find = [&](const std::string& name) {
    const auto found = std::ranges::find(columns, name, &Column::name);
    if (found == columns.end()) refuse("unknownColumn", unknownColumnText(Table(columns), name));
    return found;
  };
  for (const Edit& edit : edits) {
    switch (edit.action) {
      case Action::setCells:
        checkRows(edit, rowCount);
        *find(edit.column) = withTypedCells(*find(edit.column), edit.rows, edit.texts);
        break;
      case Action::addRows:
        rowCount += std::clamp(edit.count, 0, mostRows + 1);
        checkTableSize(rowCount, 0);
        for (auto& column : columns) column = lengthened(column, rowCount);
        break;
      case Action::addColumn:
        checkNewName(columns, edit.column);
        columns.push_back(Column::ofNumbers(edit.column, std::vector(rowCount, missingNumber)));
        break;
      case Action::removeColumn:
        columns.erase(find(edit.column));
        break;
      case Action::renameColumn:
        checkNewName(columns, edit.name);
        *find(edit.column) = find(edit.column)->renamed(edit.name);
        break;
      case Action::setKind:
        *find(edit.column) = withKind(*find(edit.column), edit.kind);
        break;
    }
  }
  return {std::move(columns), rowCount};
}

void checkNewName(const std::vector<Column>& columns, const std::string& name) {
  checkTableSize(0, static_cast<int>(columns.size()));
  if (name.empty()) refuse("badName", "A column needs a name.");
  if (std::ranges::contains(columns, name, &Column::name)) {
    refuse("duplicateColumn",
           concat({"There is already a column called ", inQuotes(name), ". Choose another name."}));
  }
}

}  // namespace regression
