#pragma once

#include <string>
#include <vector>

#include "numeric/matrix.hpp"
#include "table/table.hpp"

namespace regression {

struct ColumnsQuery {
  std::vector<std::string> columns;
};

/// Over the rows in use that are complete in all the columns. The divisor is n − 1.
struct Description {
  int n = 0;
  Vector mean;
  Vector variance;
  Vector sd;
  Matrix covariance;
  Matrix correlation;
};

[[nodiscard]] Description describe(const Table& table, const ColumnsQuery& query);

struct PointsQuery {
  std::vector<std::string> columns;
  int most = mostRows;
};

/// The rows in use, or an evenly spaced `most` of them, for a scatterplot.
struct Points {
  std::vector<int> row;
  std::vector<std::vector<double>> columns;  ///< dates as days since 1970
};

[[nodiscard]] Points pointsOf(const Table& table, const PointsQuery& query);

}  // namespace regression
