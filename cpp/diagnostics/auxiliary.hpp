#pragma once

// Most tests of the residuals are a regression on the design and a few more columns. The design
// enters through its whitened rows, which span the same space and are perfectly conditioned.

#include <functional>
#include <span>

#include "models/model.hpp"
#include "numeric/elimination.hpp"

namespace regression {

/// One row of an auxiliary regression.
struct AuxiliaryRow {
  int position = 0;       ///< among the model's rows
  double rootWeight = 1;  ///< √(w / mean w)
  /// The whitened row, with a weighted mean square of 1 in each column. Only if it is `crossed`.
  std::span<const double> design;
  std::span<double> added;  ///< to be filled in; the last is the auxiliary response
};

/// How the design enters. `crossed` is unweighted, and lets the added columns be made from it.
enum class DesignUse { weighted, unweighted, crossed };

/// The cross-products of the design and `added` more columns, with nothing yet taken in. One pass,
/// at most O(n (p + added)²), that holds a block of rows at a time. Every weight must be positive.
[[nodiscard]] Elimination auxiliaryRegression(const Model& model, DesignUse use, int added,
                                              const std::function<void(const AuxiliaryRow&)>& fill);

}  // namespace regression
