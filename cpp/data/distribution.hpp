#pragma once

// One column at a time, over the rows in use.

#include <optional>
#include <string>
#include <vector>

#include "table/table.hpp"

namespace regression {

/// Bin k is [breaks[k], breaks[k + 1]), and the last includes its end.
struct Histogram {
  std::vector<double> breaks;
  std::vector<int> counts;
};

/// About `bins` bins of a round width. Whole numbers get a bin each if they span few.
[[nodiscard]] Histogram histogramOf(std::span<const double> values, int bins);

struct Distribution {
  std::string name;
  int missing = 0;
  int distinct = 0;         ///< of text; for numbers it is counted only up to 13
  bool countsRows = false;  ///< whole numbers that rise by 1 from row to row, as an index does
  Histogram histogram;      ///< of finite numbers; for a category, `counts` goes with `levels`
  std::vector<std::string> levels;  ///< the first few
};

[[nodiscard]] std::vector<Distribution> distributionsOf(const Table& table);

struct DistributionQuery {
  std::string column;
  int mostLevels = 50;
};

[[nodiscard]] Distribution distributionOf(const Table& table, const DistributionQuery& query);

struct ColumnQuery {
  std::string column;
};

/// Of the finite values. Dates are days since 1970.
struct NumberSummary {
  int n = 0;
  std::optional<double> mean;
  std::optional<double> sd;
  std::optional<double> min;
  std::optional<double> lowerQuartile;
  std::optional<double> median;
  std::optional<double> upperQuartile;
  std::optional<double> max;
};

[[nodiscard]] NumberSummary summarize(const Table& table, const ColumnQuery& query);

/// A column as numbers, with TRUE as 1. Refuses text.
[[nodiscard]] Column numericColumn(const Table& table, const std::string& name);

}  // namespace regression
