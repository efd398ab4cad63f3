#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <utility>

#include "numeric/cross_products.hpp"
#include "numeric/dense.hpp"
#include "numeric/moments.hpp"

namespace regression {

[[gnu::noinline]] double dotProduct(const double* a, const double* b, int count) {
  const auto product = [&](int i) {
    Pair x;
    Pair y;
    std::memcpy(&x, a + i, sizeof x);
    std::memcpy(&y, b + i, sizeof y);
    return x * y;
  };
  Pair first{};
  Pair second{};
  int i = 0;
  for (; i + 8 <= count; i += 8) {
    first += product(i) + product(i + 2);
    second += product(i + 4) + product(i + 6);
  }
  double total = (first[0] + second[0]) + (first[1] + second[1]);
  for (; i < count; ++i) total += a[i] * b[i];
  return total;
}

[[gnu::noinline]] void addMultiple(double* y, double factor, const double* x, int count) {
  for (int i = 0; i < count; ++i) y[i] += factor * x[i];
}

Matrix congruent(const Matrix& a, const Matrix& middle) {
  const auto count = static_cast<int>(a.cols());
  Matrix result(a.rows(), a.rows());
  Vector half(count);
  for (int j = 0; j < a.rows(); ++j) {
    const Vector row = a.row(j);
    for (int k = 0; k < count; ++k) half[k] = dotProduct(&middle(0, k), row.data(), count);
    for (int i = 0; i <= j; ++i) result(i, j) = result(j, i) = a.row(i).dot(half);
  }
  return result;
}

double lengthOf(std::span<const double> values) {
  const double plain = std::sqrt(dotProduct(values.data(), values.data(), std::ssize(values)));
  if (std::isnan(plain) || (plain > 1e-140 && plain < 1e140)) return plain;
  double greatest = 0;
  for (const double x : values) greatest = std::max(greatest, std::abs(x));
  const double unit = std::ldexp(1.0, -scaleExponent(greatest));
  double squares = 0;
  for (const double x : values) squares += x * unit * (x * unit);
  return std::sqrt(squares) / unit;
}

Vector times(const Matrix& a, const Vector& x) {
  Vector result = Vector::Zero(a.rows());
  for (int k = 0; k < a.cols(); ++k) addMultiple(result.data(), x[k], a.col(k).data(), a.rows());
  return result;
}

Vector transposeTimes(const Matrix& a, const Vector& x) {
  Vector result(a.cols());
  for (int k = 0; k < a.cols(); ++k) result[k] = dotProduct(a.col(k).data(), x.data(), a.rows());
  return result;
}

Matrix transposeProduct(const Matrix& a, const Matrix& b) {
  Matrix result(a.cols(), b.cols());
  for (int j = 0; j < b.cols(); ++j) {
    for (int i = 0; i < a.cols(); ++i)
      result(i, j) = dotProduct(a.col(i).data(), b.col(j).data(), a.rows());
  }
  return result;
}

Matrix weightedCrossProducts(const Matrix& a, const Vector& weights) {
  Block<double> block(a.cols());
  CrossProducts sums(a.cols());
  std::array<Pair, blockRows / 2> roots{};
  for (int start = 0; start < a.rows(); start += blockRows) {
    block.setRows(std::min<int>(blockRows, a.rows() - start));
    for (int i = 0; i < block.rows(); ++i) roots[i / 2][i % 2] = std::sqrt(weights[start + i]);
    for (int k = 0; k < a.cols(); ++k) {
      std::memcpy(block.column(k), &a(start, k), block.rows() * sizeof(double));
    }
    block.clearPadding();
    scaleRows(block, roots.data());
    sums.add(block);
  }
  return sums.total().cast<double>();
}

Triangle Triangle::ofCrossProducts(Matrix products) {
  Triangle triangle;
  Matrix& r = triangle.r_ = std::move(products);
  for (int j = 0; j < r.cols(); ++j) {
    double* column = r.col(j).data();
    for (int i = 0; i < j; ++i) {
      column[i] = r(i, i) > 0 ? (column[i] - dotProduct(r.col(i).data(), column, i)) / r(i, i) : 0;
      r(j, i) = 0;
    }
    const double left = column[j] - dotProduct(column, column, j);
    column[j] = left > 1e-13 * column[j] ? std::sqrt(left) : 0;
  }
  return triangle;
}

Triangle Triangle::ofColumns(Matrix columns) {
  const int n = columns.rows();
  Triangle triangle;
  Matrix& r = triangle.r_ = Matrix::Zero(columns.cols(), columns.cols());
  for (int j = 0; j < r.cols(); ++j) {
    const std::span column(columns.col(j).data(), n);
    const double whole = lengthOf(column);
    for (int i = 0; i < j; ++i) {
      if (r(i, i) == 0) continue;
      r(i, j) = dotProduct(columns.col(i).data(), column.data(), n);
      addMultiple(column.data(), -r(i, j), columns.col(i).data(), n);
    }
    const double left = lengthOf(column);
    if (left <= 1e-11 * whole) continue;
    r(j, j) = left;
    for (double& cell : column) cell /= left;
  }
  return triangle;
}

int Triangle::firstAliased() const {
  for (int j = 0; j < r_.cols(); ++j) {
    if (r_(j, j) == 0) return j;
  }
  return -1;
}

Vector Triangle::forward(Vector b) const {
  for (int j = 0; j < b.size(); ++j) {
    b[j] = r_(j, j) == 0 ? 0 : (b[j] - dotProduct(r_.col(j).data(), b.data(), j)) / r_(j, j);
  }
  return b;
}

Vector Triangle::backward(Vector b) const {
  for (int j = b.size() - 1; j >= 0; --j) {
    b[j] = r_(j, j) == 0 ? 0 : b[j] / r_(j, j);
    addMultiple(b.data(), -b[j], r_.col(j).data(), j);
  }
  return b;
}

Matrix Triangle::inverse(int size) const {
  Matrix result(size, size);
  for (int j = 0; j < size; ++j) {
    Vector unit = Vector::Zero(size);
    unit[j] = 1;
    std::ranges::copy(spanOf(solve(unit)), result.col(j).data());
  }
  return result;
}

Vector Triangle::regression() const {
  Vector effects(r_.cols() - 1);
  std::copy_n(r_.col(effects.size()).data(), effects.size(), effects.data());
  return backward(std::move(effects));
}

}  // namespace regression
