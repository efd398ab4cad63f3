#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "table/table.hpp"

namespace regression {

/// A column as it crosses to and from JavaScript: `numbers`, `days`, or `codes` into `levels`.
struct PlainColumn {
  std::string name;
  std::optional<std::vector<double>> numbers;
  std::optional<std::vector<double>> days;
  std::vector<std::int32_t> codes;
  std::vector<std::string> levels;
  std::optional<ColumnKind> kind;  ///< of text, to keep it and the order of its levels
};

struct PlainTable {
  int rowCount = 0;
  std::vector<PlainColumn> columns;
};

struct ColumnHeading {
  std::string name;
  ColumnKind kind = ColumnKind::number;
};

struct TableShape {
  int rowCount = 0;
  int usedCount = 0;
  std::vector<ColumnHeading> columns;
};

/// Labels or categories, with the levels in the order given. FALSE and TRUE make logicals.
[[nodiscard]] Column codedColumn(std::string name, ColumnKind kind, CodedText text);

[[nodiscard]] Table tableOf(PlainTable plain);

[[nodiscard]] TableShape shapeOf(const Table& table);

/// All of a table's cells, such that `tableOf` gives it back.
[[nodiscard]] PlainTable snapshotOf(const Table& table);

/// The cells of one column. Dates come as ISO text.
[[nodiscard]] PlainColumn plainColumn(const Table& table, const std::string& name);

}  // namespace regression
