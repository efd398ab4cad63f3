#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "table/column.hpp"
#include "table/rows.hpp"

namespace regression {

inline constexpr int mostRows = 10'000'000;
inline constexpr int mostColumns = 2'000;

/// Refuses a table that is past the limits. Call it before the memory is spent.
void checkTableSize(int rows, int columns);

/// Columns of one length, with distinct names. Copies share the cells.
class Table {
 public:
  Table() = default;
  explicit Table(const std::vector<Column>& columns);
  /// For a table that may have rows and no columns.
  Table(std::vector<Column> columns, int rowCount);

  [[nodiscard]] int rowCount() const { return rowCount_; }
  [[nodiscard]] const std::vector<Column>& columns() const { return columns_; }
  [[nodiscard]] std::vector<std::string> names() const;

  /// The rows that fits and summaries use. The others keep their place, so that no row's number
  /// ever changes.
  [[nodiscard]] const Rows& usedRows() const { return usedRows_; }
  [[nodiscard]] Table withUsedRows(Rows rows) const;

  /// Null if there is no such column.
  [[nodiscard]] const Column* find(std::string_view name) const;
  /// Refuses an unknown name, and suggests the nearest one.
  [[nodiscard]] const Column& column(std::string_view name) const;

 private:
  std::vector<Column> columns_;
  int rowCount_ = 0;
  Rows usedRows_;
};

/// Says that `table` has no column `name`, and which one may have been meant.
[[nodiscard]] std::string unknownColumnText(const Table& table, std::string_view name);

}  // namespace regression
