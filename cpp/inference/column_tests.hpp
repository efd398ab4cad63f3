#pragma once

// Tests on a table's columns, before any model. Each is a small regression underneath.

#include <optional>
#include <string>
#include <vector>

#include "table/table.hpp"

namespace regression {

struct ColumnTest {
  std::optional<double> estimate;
  std::optional<double> stdError;  ///< of a mean
  std::optional<double> statistic;
  int df = 0;
  std::optional<double> pValue;
  std::optional<double> confLow;
  std::optional<double> confHigh;
  int n = 0;
};

struct MeanQuery {
  std::string column;
  double mean = 0;
  double level = 0.95;
};

/// R's t.test(x, mu).
[[nodiscard]] ColumnTest meanTest(const Table& table, const MeanQuery& query);

struct CorrelationQuery {
  std::vector<std::string> columns;
  std::vector<std::string> given;
  double level = 0.95;
};

/// Pearson's correlation of two columns, after removing the linear effect of the k `given` ones.
/// t is on n − 2 − k degrees of freedom, and the interval is Fisher's.
[[nodiscard]] ColumnTest correlationTest(const Table& table, const CorrelationQuery& query);

}  // namespace regression
