#include "inference/inner_products.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace regression {

InnerProducts innerProducts(const Arrows& arrows) {
  const Matrix& vectors = arrows.vectors;
  const auto count = vectors.rows();
  InnerProducts found{Matrix(count, count), Matrix(count, count)};
  for (int i = 0; i < count; ++i) {
    for (int j = 0; j <= i; ++j) {
      double sum = 0;
      for (int k = 0; k < vectors.cols(); ++k) sum += vectors(i, k) * vectors(j, k);
      found.products(i, j) = found.products(j, i) = sum;
    }
    for (int j = 0; j <= i; ++j) {
      const double cosine =
          found.products(i, j) / std::sqrt(found.products(i, i) * found.products(j, j));
      found.degrees(i, j) = found.degrees(j, i) =
          std::acos(std::clamp(cosine, -1.0, 1.0)) * 180 / std::numbers::pi;
    }
  }
  return found;
}

}  // namespace regression
