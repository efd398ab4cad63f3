#pragma once

#include <vector>

#include "formula/design.hpp"
#include "formula/frame.hpp"
#include "formula/packs.hpp"
#include "numeric/block.hpp"
#include "numeric/matrix.hpp"

namespace regression {

/// Makes the design a block of rows at a time, scaled and shifted. Powers, products and shifts are
/// formed in the block's precision.
template <Precision Scalar>
class DesignReader {
 public:
  /// The block holds the design columns `which`, and then the response less any offset (zeros if
  /// the frame has none). `shift` has an entry for every design column and for the response.
  /// With `packsOf` the same columns, the block is packed if there are any.
  DesignReader(const Design& design, const Frame& frame, std::vector<int> which, Vector shift,
               std::vector<Pack> packs = {});

  /// Subtracts these from the scaled sources before their powers and products are formed.
  void centre(const std::vector<double>& centres) { centres_ = centres; }

  /// Moves to the next block. False when the rows are used up.
  bool next();

  /// The position of the block's first row among the frame's rows.
  [[nodiscard]] int start() const { return start_; }
  [[nodiscard]] Block<Scalar>& block() { return block_; }

  /// Multiplies each row by the root of its weight, if the frame has weights.
  void applyWeights();

 private:
  /// The block's cells of a column, in place if they lie together. Valid until the next call.
  template <class T>
  const T* cellsOf(std::span<const T> cells, std::vector<T>& buffer) const;
  /// The block's codes of a factor, as numbers. They are gathered once for all its dummies.
  const double* codesOf(int factor);
  void prefetch() const;
  void evaluateBases();
  void multiply(Lanes<Scalar>* column, const Piece& piece);
  void fill(Lanes<Scalar>* column, std::span<const Piece> pieces, double by);
  void fillPacked(int k);
  void fillResponse(Lanes<Scalar>* column);

  const Design& design_;
  const Frame& frame_;
  std::vector<int> which_;  ///< less those in packs
  Vector shift_;
  std::vector<Pack> packs_;
  Block<Scalar> block_;
  int start_ = 0;
  std::vector<double> units_;  ///< 2^−exponent of each source
  std::vector<double> centres_;
  std::vector<std::vector<int>> levelOfCode_;  ///< for each factor, from the missing code
  std::vector<double> numbers_;
  std::vector<std::int32_t> codes_;
  std::vector<double> factorCodes_;  ///< blockRows for each factor
  std::vector<int> gatheredAt_;      ///< the start of the block that those belong to
  std::vector<Matrix> basisValues_;  ///< blockRows × size
};

/// 0, 1, …, one for each design column.
[[nodiscard]] std::vector<int> allColumns(const Design& design);

/// The scaled, unshifted design of a few rows, with one column for each row.
[[nodiscard]] MatrixOf<Extended> designRows(const Design& design, const Frame& frame);

}  // namespace regression
