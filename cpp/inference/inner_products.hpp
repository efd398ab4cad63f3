#pragma once

// Columns of data as arrows, with an axis for each row.

#include "numeric/matrix.hpp"

namespace regression {

struct Arrows {
  Matrix vectors;  ///< one to a row
};

struct InnerProducts {
  Matrix products;  ///< of each vector with each, so that the squared lengths are on the diagonal
  Matrix degrees;   ///< the angles between them; undefined where one has no length
};

[[nodiscard]] InnerProducts innerProducts(const Arrows& arrows);

}  // namespace regression
