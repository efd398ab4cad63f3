#pragma once

#include "numeric/block.hpp"
#include "numeric/solution.hpp"

namespace regression {

/// What a solution makes of a block of rows, rounded to double at the last moment.
struct Projected {
  explicit Projected(int rank) : values(3), whitened(rank) {}

  [[nodiscard]] int rows() const { return values.rows(); }
  /// Of the shifted response.
  [[nodiscard]] double fitted(int row) const { return values.at(row, 0); }
  [[nodiscard]] double residual(int row) const { return values.at(row, 1); }
  /// ‖q‖², which is the leverage of a row with weight 1.
  [[nodiscard]] double leverage(int row) const { return values.at(row, 2); }

  Block<double> values;
  Block<double> whitened;  ///< rows q = R⁻ᵀz
};

/// Applies a solution to shifted rows. Going through the reported coefficients or covariance
/// would lose every digit on an ill-conditioned design.
template <Precision Scalar>
class Projector {
 public:
  explicit Projector(const Solution& solution);

  /// `block` holds the kept columns and then the response. O(p) a row.
  void fit(const Block<Scalar>& block, Projected& result) const;

  /// Fills in `whitened` and `leverage`, and overwrites `block`. O(p²) a row.
  void whiten(Block<Scalar>& block, Projected& result) const;

 private:
  MatrixOf<Scalar> factor_;
  VectorOf<Scalar> reciprocals_;
  VectorOf<Scalar> coefficients_;
};

}  // namespace regression
