#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <utility>

#include "numeric/cross_products.hpp"
#include "numeric/dense.hpp"
#include "numeric/moments.hpp"
#include "numeric/tile.hpp"

namespace regression {
namespace {

/// The products of two columns of A from `i` with three of B from `j`, over `length` rows from
/// `top`. A column past the last stands for the last.
[[gnu::noinline]] std::array<Pair, 3> productsAt(const Matrix& a, int i, const Matrix& b, int j,
                                                 int top, int length) {
  const auto column = [top](const Matrix& m, int k) {
    return m.data() + m.rows() * std::min<int>(k, m.cols() - 1) + top;
  };
  const std::array left{column(a, i), column(a, i + 1)};
  const std::array right{column(b, j), column(b, j + 1), column(b, j + 2)};
  const auto tile = tileOf(left, right, length / 2);
  std::array<Pair, 3> sums{};
  for (int k = 0, last = length - 1; k < 3; ++k) {
    sums[k] = Pair{tile[k][0][0] + tile[k][0][1], tile[k][1][0] + tile[k][1][1]};
    if (length % 2 == 1) sums[k] += Pair{left[0][last], left[1][last]} * right[k][last];
  }
  return sums;
}

/// A block's worth of the rows of A from `top`, in as many last columns as the block has.
[[gnu::noinline]] void copyRows(const Matrix& a, int top, Block<double>& block) {
  block.setRows(std::min<int>(blockRows, a.rows() - top));
  const auto first = a.cols() - block.columns();
  for (int k = 0; k < block.columns(); ++k)
    std::memcpy(block.column(k), &a(top, first + k), block.rows() * sizeof(double));
  block.clearPadding();
}

/// Turns the rows from `top` to `bottom` into those of the Cholesky factor, once the products of
/// the rows above have been taken from them. `whole` is the diagonal as it was at first.
void factorRows(Matrix& r, const Vector& whole, int top, int bottom) {
  const int size = r.cols();
  const auto settle = [&](int i, int j, double known) {
    const double left = r(i, j) - known;
    const double pivot = r(i, i);
    if (i < j) r(i, j) = pivot > 0 ? left / pivot : 0;
    if (i == j) r(i, j) = left > 1e-13 * whole[i] ? std::sqrt(left) : 0;
  };
  // A panel of columns stays in cache while the earlier ones pass by, two at a time.
  constexpr int panel = 12;
  for (int first = top; first < size; first += panel) {
    const int end = std::min(first + panel, size);
    for (int i = top; i < std::min(end, bottom); i += 2) {
      for (int from = std::max(first, i); from < end; from += 3) {
        const auto sums = productsAt(r, i, r, from, top, i - top);
#pragma clang loop unroll(disable)
        for (int j = from; j < std::min(from + 3, end); ++j) {
          settle(i, j, sums[j - from][0]);
          if (j > i) settle(i + 1, j, sums[j - from][1] + r(i, i + 1) * r(i, j));
        }
      }
    }
  }
}

}  // namespace

[[gnu::noinline]] std::array<std::array<Pair, 2>, 3> tileOf(
    const std::array<const double*, 2>& left, const std::array<const double*, 3>& right,
    int pairs) {
  std::array<std::array<Pair, 2>, 3> sums{};
#pragma clang loop unroll(disable)
  for (int at = 0; at < 2 * pairs; at += 2) {
#pragma clang loop unroll(full)
    for (int j = 0; j < 3; ++j) {
      sums[j][0] += pairAt(left[0] + at) * pairAt(right[j] + at);
      sums[j][1] += pairAt(left[1] + at) * pairAt(right[j] + at);
    }
  }
  return {{{sums[0][0], sums[0][1]}, {sums[1][0], sums[1][1]}, {sums[2][0], sums[2][1]}}};
}

[[gnu::noinline]] double dotProduct(const double* a, const double* b, int count) {
  const auto product = [&](int i) { return pairAt(a + i) * pairAt(b + i); };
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
  constexpr int cached = 2048;
  for (int start = 0; start < a.rows(); start += cached) {
    const int count = std::min<int>(cached, a.rows() - start);
    for (int k = 0; k < a.cols(); ++k) addMultiple(&result[start], x[k], &a(start, k), count);
  }
  return result;
}

Vector transposeTimes(const Matrix& a, const Vector& x) {
  Vector result(a.cols());
  for (int k = 0; k < a.cols(); ++k) result[k] = dotProduct(a.col(k).data(), x.data(), a.rows());
  return result;
}

Matrix transposeProduct(const Matrix& a, const Matrix& b) {
  Matrix result(a.cols(), b.cols());
  for (int j = 0; j < b.cols(); j += 3) {
    for (int i = 0; i < a.cols(); i += 2) {
      const auto sums = productsAt(a, i, b, j, 0, a.rows());
#pragma clang loop unroll(disable)
      for (int k = 0; k < 3 && j + k < b.cols(); ++k) {
        result(i, j + k) = sums[k][0];
        if (i + 1 < a.cols()) result(i + 1, j + k) = sums[k][1];
      }
    }
  }
  return result;
}

Matrix weightedCrossProducts(const Matrix& a, const Vector& weights) {
  Block<double> block(a.cols());
  CrossProducts sums(a.cols());
  std::array<Pair, blockRows / 2> roots{};
  for (int start = 0; start < a.rows(); start += blockRows) {
    copyRows(a, start, block);
    if (weights.size() > 0) {
      std::memcpy(roots.data(), &weights[start], block.rows() * sizeof(double));
      for (int i = 0; i < block.pairs(); ++i) roots[i] = __builtin_elementwise_sqrt(roots[i]);
      scaleRows(block, roots.data());
    }
    sums.add(block);
  }
  return sums.total().cast<double>();
}

Triangle Triangle::ofCrossProducts(Matrix products) {
  Triangle triangle;
  Matrix& r = triangle.r_ = std::move(products);
  const int size = r.cols();
  Vector whole(size);
  for (int j = 0; j < size; ++j) {
    whole[j] = r(j, j);
    std::memset(&r(j, j) + 1, 0, (size - j - 1) * sizeof(double));
  }
  for (int top = 0; top < size; top += blockRows) {
    const int bottom = std::min(top + blockRows, size);
    factorRows(r, whole, top, bottom);
    if (bottom == size) break;
    Block<double> rows(size - bottom);
    copyRows(r, top, rows);
    subtractProducts(rows, r);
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
