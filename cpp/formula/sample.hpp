#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formula/design.hpp"
#include "formula/frame.hpp"
#include "table/table.hpp"

namespace regression {

/// A formula applied to a table: what every method fits.
struct Sample {
  Design design;
  Frame frame;                     ///< on the rows that are complete in the columns used
  std::vector<Column> predictors;  ///< the data behind `design.predictors`
  Rows droppedRows;
  std::vector<Message> warnings;
  std::string formula;
};

[[nodiscard]] Sample sampleOf(const Table& table, std::string_view formula, Contrasts contrasts,
                              const std::optional<std::string>& weights);

}  // namespace regression
