#include <array>

#include "numeric/cross_products.hpp"

namespace regression {
namespace {

constexpr int tile = Block<double>::tileColumns;
constexpr int blocksPerStage = 128;

/// Adds the products of three columns from `left` with three from `right`. Nine sums, three left
/// values and one right value fit the sixteen SIMD registers of x86.
template <Precision Scalar, bool onDiagonal>
void addTile(const Block<Scalar>& block, int left, int right, MatrixOf<Extended>& sums) {
  constexpr int stride = Block<Scalar>::stride;
  std::array<std::array<Lanes<Scalar>, tile>, tile> products{};
  const Lanes<Scalar>* a = block.column(left);
  const Lanes<Scalar>* b = block.column(right);
  const Lanes<Scalar>* const end = a + block.pairs();
#pragma clang loop unroll(disable)
  for (; a != end; ++a, ++b) {
#pragma clang loop unroll(full)
    for (int j = 0; j < tile; ++j) {
#pragma clang loop unroll(full)
      for (int i = 0; i < tile; ++i) {
        if (!onDiagonal || i <= j) products[j][i] += a[i * stride] * b[j * stride];
      }
    }
  }
  for (int j = 0; j < tile; ++j) {
    for (int i = 0; i < tile; ++i) {
      sums(left + i, right + j) += lane(products[j][i], 0) + lane(products[j][i], 1);
    }
  }
}

}  // namespace

CrossProducts::CrossProducts(int columns)
    : columns_(columns), recent_(columns + tile, columns + tile), earlier_(recent_) {}

template <Precision Scalar>
void CrossProducts::add(const Block<Scalar>& block) {
  for (int right = 0; right < columns_; right += tile) {
    for (int left = 0; left < right; left += tile) {
      addTile<Scalar, false>(block, left, right, recent_);
    }
    addTile<Scalar, true>(block, right, right, recent_);
  }
  if (++blocks_ % blocksPerStage == 0) {
    earlier_ += recent_;
    recent_.setZero();
  }
}

MatrixOf<Extended> CrossProducts::total() const {
  MatrixOf<Extended> sums(columns_, columns_);
  for (int j = 0; j < columns_; ++j) {
    for (int i = 0; i <= j; ++i) sums(i, j) = sums(j, i) = earlier_(i, j) + recent_(i, j);
  }
  return sums;
}

template <Precision Scalar>
void scaleRows(Block<Scalar>& block, const Pair* factors) {
  const int pairs = block.pairs();
  for (int k = 0; k < block.columns(); ++k) {
    Lanes<Scalar>* column = block.column(k);
    for (int i = 0; i < pairs; ++i) column[i] *= factors[i];
  }
}

template void CrossProducts::add(const Block<double>&);
template void CrossProducts::add(const Block<Extended>&);
template void scaleRows(Block<double>&, const Pair*);
template void scaleRows(Block<Extended>&, const Pair*);

}  // namespace regression
