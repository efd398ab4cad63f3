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
  /// A column as plain numbers. In extended precision, two leading parts alternate with two others.
  [[nodiscard, gnu::always_inline]] double* numbers(int k) {
    return reinterpret_cast<double*>(cells_.data() + k * stride);
  }
  [[nodiscard, gnu::always_inline]] const double* numbers(int k) const {
    return reinterpret_cast<const double*>(cells_.data() + k * stride);
  }

  [[nodiscard, gnu::always_inline]] Scalar at(int row, int k) const {
    const double* cell = numbers(k) + offsetOf(row);
    if constexpr (std::is_same_v<Scalar, double>) {
      return *cell;
    } else {
      return {cell[0], cell[2]};
    }
  }

  [[gnu::always_inline]] void set(int row, int k, Scalar value) {
    double* cell = numbers(k) + offsetOf(row);
    cell[0] = static_cast<double>(value);
    if constexpr (std::is_same_v<Scalar, Extended>) cell[2] = value.low;
  }

  /// The first `count` columns will each stand for several of the matrix, of which a row has a
  /// value in one at most, as with the dummies of a category.
  void pack(int count) {
    packed_ = count;
    places_.resize(static_cast<std::size_t>(columns_) * blockRows);
  }
  [[nodiscard]] int packed() const { return packed_; }
  /// In a packed block, the column of the matrix that each cell of column k belongs to.
  [[nodiscard]] int* places(int k) { return &places_[k * blockRows]; }
  [[nodiscard]] const int* places(int k) const { return &places_[k * blockRows]; }
  [[nodiscard]] int placeAt(int row, int k) const { return packed_ > 0 ? places(k)[row] : k; }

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
  [[gnu::always_inline]] static int offsetOf(int row) {
    return std::is_same_v<Scalar, double> ? row : 2 * row - (row & 1);
  }
  static Pair firstLaneOnly(Pair lanes) { return Pair{lanes[0], 0}; }
  static Twofold<Pair> firstLaneOnly(Twofold<Pair> lanes) {
    return {firstLaneOnly(lanes.high), firstLaneOnly(lanes.low)};
  }

  std::vector<Lanes<Scalar>> cells_;
  std::vector<int> places_;
  int columns_;
  int packed_ = 0;
  int rows_ = 0;
};

}  // namespace regression
