#include "numeric/volume.hpp"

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
    const double square = columns.col(j).squaredNorm();
    total += std::log(square) / 2;
    for (int k = j + 1; k < columns.cols(); ++k) {
      columns.col(k) -= columns.col(k).dot(columns.col(j)) / square * columns.col(j);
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
    Vector image = Vector::Zero(matrix.rows());
    for (int j = 0; j < size; ++j) image += current[j] * matrix.col(j);
    diagonal.push_back(image.squaredNorm());
    for (int j = 0; j < size; ++j) {
      previous[j] =
          matrix.col(j).dot(image) - diagonal.back() * current[j] - beside.back() * previous[j];
    }
    beside.push_back(previous.norm());
    if (beside.back() <= 1e-13 * diagonal[0]) break;
    previous /= beside.back();
    std::swap(previous, current);
  }
  return std::sqrt(greatestEigenvalue(diagonal, beside));
}

}  // namespace regression
