#pragma once

// What follows from the cells: computed columns, reference levels and the rows in use. It is
// applied after all edits, so a computed column follows a change to the cells that it uses.

#include <string>
#include <vector>

#include "table/table.hpp"

namespace regression {

struct ComputedColumn {
  std::string name;
  std::string expression;  ///< the formula language's arithmetic, over the columns before it
};

struct ReferenceLevel {
  std::string column;
  std::string level;
};

/// Rows count from 1.
struct Arrangement {
  std::vector<ComputedColumn> computed;
  std::vector<ReferenceLevel> references;  ///< one whose level no longer occurs has no effect
  std::string filter;                      ///< a condition; a row is used where it is TRUE
  std::vector<int> excluded;
  std::vector<int> deleted;  ///< as excluded, and also left out of mean() and its kin
};

[[nodiscard]] Table arranged(const Table& table, const Arrangement& arrangement);

/// A formula or expression, with each use of a column under its new name.
[[nodiscard]] std::string renamedIn(const std::string& source, const std::string& column,
                                    const std::string& name);

}  // namespace regression
