#pragma once

#include "numeric/block.hpp"
#include "numeric/matrix.hpp"

namespace regression {

/// Accumulates ZᵀZ over blocks of the rows of Z. Each block is summed in its own precision, and
/// the blocks' totals in extended precision.
class CrossProducts {
 public:
  explicit CrossProducts(int columns);

  /// The block may be packed.
  template <Precision Scalar>
  void add(const Block<Scalar>& block);

  /// The symmetric matrix of the sums so far.
  [[nodiscard]] MatrixOf<Extended> total() const;

 private:
  template <Precision Scalar>
  void addPacked(const Block<Scalar>& block);
  void noteAdditions(int column, int count);

  // A sum lies on either side of the diagonal, or is shared between them. Summing in two stages
  // keeps the rounding of ten million rows below the threshold for aliasing.
  MatrixOf<Extended> recent_;
  MatrixOf<Extended> earlier_;
  std::vector<int> additions_;  ///< to each column of `recent_`
};

/// Takes the block's cross-products from the upper triangle of as many last rows and columns.
void subtractProducts(const Block<double>& block, Matrix& matrix);

/// Multiplies each row by its entry in `factors`, which has a whole block's length.
template <Precision Scalar>
void scaleRows(Block<Scalar>& block, const Pair* factors);

}  // namespace regression
