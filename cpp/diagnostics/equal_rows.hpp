#pragma once

#include <vector>

#include "formula/frame.hpp"

namespace regression {

struct EqualRows {
  std::vector<int> groups;  ///< for each row, a number from 0 that equal rows of the design share
  int count = 0;
};

/// By fingerprints. Two of ten million distinct rows share one with a chance of 3 in a million.
[[nodiscard]] EqualRows equalRowsOf(const Design& design, const Frame& frame);

}  // namespace regression
