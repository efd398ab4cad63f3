#include "numeric/volume.hpp"
#include "numeric/dense.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace regression {
namespace {

/// Of a symmetric tridiagonal matrix that has none below zero, by bisection: x exceeds them all
/// exactly when xI − T has only positive pivots.
double greatestEigenvalue(const std::vector<double>& diagonal, const std::vector<double>& beside) {
  double low = 0;
  double high = std::ranges::max(diagonal) + 2 * std::ranges::max(beside);
  for (int round = 0; round < 56; ++round) {
    const double x = (low + high) / 2;
    double pivot = 1;
    for (std::size_t i = 0; i < diagonal.size() && pivot > 0; ++i) {
      pivot = x - diagonal[i] - beside[i] * beside[i] / pivot;
    }
    (pivot > 0 ? high : low) = x;
  }
  return high;
}

}  // namespace

double logVolume(Matrix columns) {
  double total = 0;
  for (int j = 0; j < columns.cols(); ++j) {
    const double* column = &columns(0, j);
    const double square = dotProduct(column, column, columns.rows());
    total += std::log(square) / 2;
    for (int k = j + 1; k < columns.cols(); ++k) {
      const double overlap = dotProduct(&columns(0, k), column, columns.rows()) / square;
      addMultiple(&columns(0, k), -overlap, column, columns.rows());
    }
  }
  return total;
}

double spectralNorm(const Matrix& matrix) {
  // Rounding makes the iteration find its eigenvalues again, which does no harm to the greatest.
  const auto size = matrix.cols();
  Vector current(size);
  for (int i = 0; i < size; ++i) current[i] = std::sin(i + 1.0);
  current /= current.norm();
  Vector previous = Vector::Zero(size);
  std::vector<double> diagonal;
  std::vector<double> beside{0};
  for (int step = 0; step < std::min<Eigen::Index>(2 * size, 150); ++step) {
    const Vector image = times(matrix, current);
    diagonal.push_back(image.squaredNorm());
    const Vector back = transposeTimes(matrix, image);
    for (int j = 0; j < size; ++j) {
      previous[j] = back[j] - diagonal.back() * current[j] - beside.back() * previous[j];
    }
    beside.push_back(previous.norm());
    if (beside.back() <= 1e-13 * diagonal[0]) break;
    previous /= beside.back();
    std::swap(previous, current);
  }
  return std::sqrt(greatestEigenvalue(diagonal, beside));
}

}  // namespace regression
