#include <algorithm>
#include <cmath>

#include "numeric/sparse_cholesky.hpp"
#include "numeric/tile.hpp"

namespace regression {

void SparseCholesky::update(const Panel& source) {
  const int width = source.width;
  const int* const rows = source.rows.data();
  const auto height = static_cast<int>(source.rows.size());
  const Pair* const own = &cells_[source.cells];
  const auto rowAt = [&](int i) {
    return reinterpret_cast<const double*>(own + std::min(i, height - 1) * width);
  };
  for (int from = width, end = width; from < height; from = end) {
    const Panel& target = panels_[panelOf_[rows[from]]];
    while (end < height && rows[end] < target.first + target.width) ++end;
    const int* there = target.rows.data();
    const auto cellsOf = [&](int row) {
      while (*there < row) ++there;
      return &cells_[target.cells + (there - target.rows.data()) * target.width];
    };
    // Cells above the diagonal are written too, where that is simpler, and are never read.
    for (int i = from; i < height; i += 2) {
      Pair* const upper = cellsOf(rows[i]);
      Pair* const lower = i + 1 < height ? cellsOf(rows[i + 1]) : nullptr;
      for (int j = from; j < std::min(end, i + 2); j += 3) {
        const auto tile =
            tileOf({rowAt(i), rowAt(i + 1)}, {rowAt(j), rowAt(j + 1), rowAt(j + 2)}, width);
        for (int k = 0; k < std::min(3, end - j); ++k) {
          const int column = rows[j + k] - target.first;
          upper[column] -= tile[k][0];
          if (lower != nullptr) lower[column] -= tile[k][1];
        }
      }
    }
  }
}

Pair SparseCholesky::factorise(Pair a, Pair b) {
  cells_.assign(cellCount_, Pair{});
  for (const auto& entry : entries_) {
    cells_[entry.row] = a * static_cast<double>(entry.a) + b * static_cast<double>(entry.b);
  }
  Twofold<Pair> total;
  for (const Panel& panel : panels_) {
    const int width = panel.width;
    const auto height = static_cast<int>(panel.rows.size());
    Pair* const cells = &cells_[panel.cells];
    for (int k = 0; k < width; ++k) {
      Pair* const pivotRow = cells + k * width;
      const auto leftOf = [&](const Pair* row) {
        Pair left = row[k];
        for (int m = 0; m < k; ++m) left -= row[m] * pivotRow[m];
        return left;
      };
      const Pair excess = leftOf(pivotRow);  // The identity is kept apart, with its rounding.
      total += Pair{std::log1p(excess[0]), std::log1p(excess[1])};
      const Pair reciprocal = pivotRow[k] = 1 / __builtin_elementwise_sqrt(1 + excess);
      for (int i = k + 1; i < height; ++i) {
        cells[i * width + k] = leftOf(cells + i * width) * reciprocal;
      }
    }
    update(panel);
  }
  return total.high;
}

}  // namespace regression
