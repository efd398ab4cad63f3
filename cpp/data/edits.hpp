#pragma once

#include <boost/describe/enum.hpp>
#include <string>
#include <vector>

#include "table/table.hpp"

namespace regression {

BOOST_DEFINE_ENUM_CLASS(Action, setCells, addRows, addColumn, removeColumn, renameColumn, setKind)

/// One change to a table. Rows are only ever added at the end, so a row keeps its number.
struct Edit {
  Action action = Action::setCells;
  std::string column;                    ///< for all but addRows
  std::vector<int> rows;                 ///< setCells: from 1
  std::vector<std::string> texts;        ///< setCells: as typed, one for each row; "" is missing
  int count = 1;                         ///< addRows
  std::string name;                      ///< renameColumn
  ColumnKind kind = ColumnKind::number;  ///< setKind
};

/// Shares the columns that did not change.
[[nodiscard]] Table edited(const Table& table, const std::vector<Edit>& edits);

/// Refuses an empty name, or one that a column has.
void checkNewName(const std::vector<Column>& columns, const std::string& name);

}  // namespace regression
