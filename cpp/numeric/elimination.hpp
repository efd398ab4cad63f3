#pragma once

#include "numeric/matrix.hpp"

namespace regression {

/// Regresses the last column of some cross-products on earlier ones, taken in one at a time and in
/// rising order. A copy branches, so several extensions of one regression share its cost.
class Elimination {
 public:
  /// A column counts as aliased when the sum of squares left in it is below `tolerance` times its
  /// first one, or times 1 if that is more. So columns should be of about unit size in each row.
  Elimination(MatrixOf<Extended> crossProducts, double tolerance);

  /// Takes in `count` columns from `first`, and says how many of them were not aliased.
  int take(int first, int count);

  /// The residual sum of squares of the last column.
  [[nodiscard]] double residualSum() const;

 private:
  MatrixOf<Extended> left_;  ///< the lower triangle of the Schur complement
  Vector thresholds_;
};

}  // namespace regression
