#pragma once

#include <span>
#include <vector>

#include "numeric/matrix.hpp"

namespace regression {

/// The weights W that give 1/k to each point's k nearest others in the plane. Of points that are
/// equally far, the earlier is nearer. O(n k log n) to make, and O(nk) to apply.
class Neighbours {
 public:
  /// There must be more than k points.
  Neighbours(std::span<const double> x, std::span<const double> y, int k);

  [[nodiscard]] int size() const { return static_cast<int>(nearby_.size()); }
  [[nodiscard]] int k() const { return k_; }
  [[nodiscard]] std::span<const int> of(int point) const {
    return std::span(nearest_).subspan(static_cast<std::size_t>(point) * k_, k_);
  }

  /// The points in an order that keeps near ones together, and so in cache.
  [[nodiscard]] std::span<const int> nearby() const { return nearby_; }

  /// WA: each column's mean over each point's neighbours.
  [[nodiscard]] Matrix lagged(const Matrix& a) const;
  /// WᵀA.
  [[nodiscard]] Matrix spread(const Matrix& a) const;
  /// tr(WᵀW + WW).
  [[nodiscard]] double traceOfSquares() const;

 private:
  int k_;
  std::vector<int> nearest_;
  std::vector<int> nearby_;
};

}  // namespace regression
