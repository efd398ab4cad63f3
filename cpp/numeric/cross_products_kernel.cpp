#include <algorithm>
#include <array>
#include <utility>

#include "numeric/cross_products.hpp"

namespace regression {
namespace {

constexpr int tile = Block<double>::tileColumns;
constexpr int additionsPerStage = 2048;
constexpr int blocksPerStage = 128;

/// Adds the products of `width` columns from `left` with three from `right`. V8 loads every value
/// before it multiplies any, so nine sums of doubles would not stay in x86's registers.
template <Precision Scalar, int width, bool onDiagonal>
[[gnu::noinline]] void addTile(const Block<Scalar>& block, int left, int right,
                               MatrixOf<Extended>& sums) {
  constexpr int stride = Block<Scalar>::stride;
  std::array<std::array<Lanes<Scalar>, width>, tile> products{};
  const Lanes<Scalar>* a = block.column(left);
  const Lanes<Scalar>* b = onDiagonal ? a : block.column(right);
  const Lanes<Scalar>* const end = a + block.pairs();
#pragma clang loop unroll(disable)
  for (; a != end; ++a, ++b) {
#pragma clang loop unroll(full)
    for (int j = 0; j < tile; ++j) {
#pragma clang loop unroll(full)
      for (int i = 0; i < width; ++i) {
        if (!onDiagonal || i <= j) addProduct(products[j][i], a[i * stride], b[j * stride]);
      }
    }
  }
  const auto totals = products;  // Indexing the sums themselves would keep them in memory.
  for (int j = 0; j < std::min(tile, block.columns() - right); ++j) {
    Extended* column = &sums(0, block.placeAt(0, right + j));
    const int count = onDiagonal ? j + 1 : std::min(width, right - left);
#pragma clang loop unroll(disable)
    for (int i = 0; i < count; ++i) {
      column[block.placeAt(0, left + i)] += lane(totals[j][i], 0) + lane(totals[j][i], 1);
    }
  }
}

}  // namespace

CrossProducts::CrossProducts(int columns)
    : recent_(columns, columns), earlier_(recent_), additions_(columns) {}

void CrossProducts::noteAdditions(int column, int count) {
  additions_[column] += count;
  if (additions_[column] < additionsPerStage) return;
  additions_[column] = 0;
  for (int i = 0; i < recent_.rows(); ++i)
    earlier_(i, column) += std::exchange(recent_(i, column), 0);
}

template <Precision Scalar>
void CrossProducts::addPacked(const Block<Scalar>& block) {
  for (int j = 0; j < block.packed(); ++j) {
    for (int row = 0; row < block.rows(); ++row) {
      const int place = block.places(j)[row];
      const Scalar value = block.at(row, j);
      Extended* column = &recent_(0, place);
      for (int i = j; i < block.columns(); ++i) {
        Extended& sum = column[block.places(i)[row]];
        if constexpr (std::is_same_v<Scalar, double>) {
          addProduct(sum.high, value, block.at(row, i));
        } else {
          addProduct(sum, value, block.at(row, i));
        }
      }
      // A sum in double has no more terms than it has in a lane of a dense block.
      noteAdditions(place, std::is_same_v<Scalar, double> ? 2 * additionsPerStage / blockRows : 1);
    }
  }
}

template <Precision Scalar>
void CrossProducts::add(const Block<Scalar>& block) {
  constexpr int width = std::is_same_v<Scalar, double> ? 2 : tile;
  for (int right = block.packed(); right < block.columns(); right += tile) {
    for (int left = block.packed(); left < right; left += width) {
      addTile<Scalar, width, false>(block, left, right, recent_);
    }
    addTile<Scalar, tile, true>(block, right, right, recent_);
  }
  for (int k = block.packed(); k < block.columns(); ++k) {
    noteAdditions(block.placeAt(0, k), additionsPerStage / blocksPerStage);
  }
  addPacked(block);
}

MatrixOf<Extended> CrossProducts::total() const {
  MatrixOf<Extended> sums(recent_.rows(), recent_.cols());
  for (int j = 0; j < sums.cols(); ++j) {
    for (int i = 0; i < sums.rows(); ++i) {
      sums(i, j) += earlier_(i, j) + recent_(i, j);
      sums(j, i) = sums(i, j);
    }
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
