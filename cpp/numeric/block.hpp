#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "numeric/extended.hpp"

namespace regression {

/// Few enough that a block stays in cache, and that its sums lose little in double.
inline constexpr int blockRows = 256;

/// A few rows of a tall matrix, by columns. No pass ever holds more of the design than this.
template <Precision Scalar>
class Block {
 public:
  /// Kernels work on tiles. Rows and columns are padded with zeros to whole tiles.
  static constexpr int tilePairs = 8;
  static constexpr int tileColumns = 3;
  /// Not a power of two, so that columns fall in different cache sets.
  static constexpr int stride = blockRows / 2 + tilePairs;

  explicit Block(int columns)
      : cells_(static_cast<std::size_t>(columns + tileColumns - 1) * stride), columns_(columns) {}

  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int rows() const { return rows_; }
  /// The length of a column, with its padding.
  [[nodiscard]] int pairs() const {
    return (rows_ + 2 * tilePairs - 1) / (2 * tilePairs) * tilePairs;
  }
  void setRows(int rows) { rows_ = rows; }

  [[nodiscard]] Lanes<Scalar>* column(int k) { return &cells_[k * stride]; }
  [[nodiscard]] const Lanes<Scalar>* column(int k) const { return &cells_[k * stride]; }
  [[nodiscard]] Scalar at(int row, int k) const { return lane(column(k)[row / 2], row % 2); }

  /// Zeroes what lies past the last row.
  void clearPadding() {
    for (int k = 0; k < columns_; ++k) {
      if (rows_ % 2 == 1) {
        column(k)[rows_ / 2] = firstLaneOnly(column(k)[rows_ / 2]);
      }
      std::fill(column(k) + (rows_ + 1) / 2, column(k) + pairs(), Lanes<Scalar>{});
    }
  }

 private:
  static Pair firstLaneOnly(Pair lanes) { return Pair{lanes[0], 0}; }
  static Twofold<Pair> firstLaneOnly(Twofold<Pair> lanes) {
    return {firstLaneOnly(lanes.high), firstLaneOnly(lanes.low)};
  }

  std::vector<Lanes<Scalar>> cells_;
  int columns_;
  int rows_ = 0;
};

}  // namespace regression
