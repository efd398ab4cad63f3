#pragma once

// What dividing by n, and by n − 1, makes of the covariances of many small samples.

#include <string>
#include <vector>

#include "table/table.hpp"

namespace regression {

struct DivisorsQuery {
  std::string x;
  std::string y;
  int size = 2;  ///< the rows in use are cut into samples of this many
};

/// Element k is the mean covariance of the first k + 1 samples.
struct Divisors {
  std::vector<double> bySize;
  std::vector<double> byOneFewer;
};

[[nodiscard]] Divisors divisorsOf(const Table& table, const DivisorsQuery& query);

}  // namespace regression
