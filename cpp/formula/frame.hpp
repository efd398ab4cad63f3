#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formula/design.hpp"
#include "formula/evaluate.hpp"
#include "table/rows.hpp"
#include "table/table.hpp"

namespace regression {

/// A factor's value in each row. A category column serves as it is, with no copy.
struct FactorValues {
  Column column;
  std::vector<int> codeOfLevel;  ///< the column's code for each of the factor's levels
};

/// A design's sources and factors, evaluated on some data. Each column has the data's full
/// length, or a single cell.
struct Frame {
  Rows rows;
  std::vector<Column> sources;
  std::vector<FactorValues> factors;
  std::optional<Column> offset;
  std::optional<Column> response;
  std::optional<Column> weights;

  /// 0 without an offset.
  [[nodiscard]] double offsetAt(int i) const { return offset ? numberAt(*offset, i) : 0; }
  /// 1 without weights.
  [[nodiscard]] double weightAt(int i) const { return weights ? numberAt(*weights, i) : 1; }
  [[nodiscard]] double responseAt(int i) const { return numberAt(*response, i); }
  [[nodiscard]] double numberAt(const Column& column, int i) const {
    return column.numbers()[cellOf(column, rows[i])];
  }
};

/// Any column as categories. Numbers sort by value, and are named as R prints them.
[[nodiscard]] Column asCategories(const Column& values, const Rows& rows, const Expression& name);

[[nodiscard]] FactorValues factorValues(const Factor& factor, const Column& categories);

/// The position of each row's level in the factor, or −1.
[[nodiscard]] std::vector<int> levelsAt(const FactorValues& values, const Rows& rows);

/// Evaluates the right-hand side without any check.
[[nodiscard]] Frame frameOf(const Design& design, Columns columns, const Rows& rows);

/// New data's column for each predictor, in the kind that was fitted. Refuses an absent column, a
/// value of the wrong kind and an unseen level.
[[nodiscard]] std::vector<Column> predictionColumns(const Design& design, const Table& table);

/// The frame of those columns, on their complete rows. Refuses a transformation that is not
/// finite, or that makes an unseen level.
[[nodiscard]] Frame predictionFrame(const Design& design, Columns columns, int rowCount);

/// The extent of `values` on `rows`, or a refusal that names the rows where it is not finite.
Extent finiteExtent(const Column& values, const Rows& rows, const Expression& expression);

}  // namespace regression
