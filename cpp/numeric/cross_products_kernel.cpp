#include <algorithm>
#include <array>
#include <utility>

#include "numeric/cross_products.hpp"

namespace regression {
namespace {

constexpr int additionsPerStage = 2048;
constexpr int blocksPerStage = 128;

/// The sums of a panel with two other columns fill x86's registers.
constexpr int panelColumns = 4;

/// For each column from the block's first, its sum of products with each column of a panel.
template <Precision Scalar>
using PanelRow = std::array<Scalar, panelColumns>;

/// Sums the products of `height` columns from `a` with `width` from `b`. There must be rows.
template <Precision Scalar, int height, int width, bool onDiagonal>
[[gnu::always_inline]] inline void sumTile(const Lanes<Scalar>* a, const Lanes<Scalar>* b,
                                           int pairs, PanelRow<Scalar>* totals) {
  constexpr int stride = Block<Scalar>::stride;
  std::array<std::array<Lanes<Scalar>, width>, height> sums{};
  const Lanes<Scalar>* const end = a + pairs;
  __builtin_assume(a != end);
#pragma clang loop unroll(disable)
  for (; a != end; ++a, ++b) {
#pragma clang loop unroll(full)
    for (int j = 0; j < width; ++j) {
#pragma clang loop unroll(full)
      for (int i = 0; i < height; ++i) {
        if (!onDiagonal || i <= j) addProduct(sums[i][j], a[i * stride], b[j * stride]);
      }
    }
  }
#pragma clang loop unroll(full)
  for (int cell = 0; cell < height * width; ++cell) {
    const int i = cell / width;
    const int j = cell % width;
    if (!onDiagonal || i <= j) totals[i][j] = lane(sums[i][j], 0) + lane(sums[i][j], 1);
  }
}

/// The panel is the columns from `right` to `end`. Only the first may be short.
template <Precision Scalar>
[[gnu::noinline]] void sumPanel(const Block<Scalar>& block, int right, int end,
                                PanelRow<Scalar>* totals) {
  constexpr int padded = Block<Scalar>::tileColumns;
  const int pairs = block.pairs();
  const Lanes<Scalar>* const panel = block.column(right);
#pragma clang loop unroll(disable)
  for (int left = block.packed(); left < right; left += 2)
    sumTile<Scalar, 2, panelColumns, false>(block.column(left), panel, pairs, totals + left);
  if (end - right > padded) {
    sumTile<Scalar, panelColumns, panelColumns, true>(panel, panel, pairs, totals + right);
  } else {
    sumTile<Scalar, padded, padded, true>(panel, panel, pairs, totals + right);
  }
}

/// Calls `take(j, sumWith)` for each column j in no pack, where `sumWith(i)` is for such an i ≤ j.
template <Precision Scalar, class Take>
[[gnu::always_inline]] inline void sumColumns(const Block<Scalar>& block, Take take) {
  std::vector<PanelRow<Scalar>> totals(block.columns() + panelColumns);
  for (int end = block.columns(); end > block.packed() && block.rows() > 0; end -= panelColumns) {
    const int right = std::max(end - panelColumns, block.packed());
    sumPanel(block, right, end, totals.data());
#pragma clang loop unroll(disable)
    for (int j = right; j < end; ++j) take(j, [&](int i) { return totals[i][j - right]; });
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
  sumColumns(block, [&](int j, auto sumWith) {
    Extended* column = &recent_(0, block.placeAt(0, j));
    if (block.packed() == 0) {
      for (int i = 0; i <= j; ++i) column[i] += sumWith(i);
    } else {
      for (int i = block.packed(); i <= j; ++i) column[block.places(i)[0]] += sumWith(i);
    }
    noteAdditions(block.placeAt(0, j), additionsPerStage / blocksPerStage);
  });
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

void subtractProducts(const Block<double>& block, Matrix& matrix) {
  const auto corner = matrix.cols() - block.columns();
  sumColumns(block, [&](int j, auto sumWith) {
    double* column = &matrix(corner, corner + j);
#pragma clang loop vectorize(disable)
    for (int i = 0; i <= j; ++i) column[i] -= sumWith(i);
  });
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
