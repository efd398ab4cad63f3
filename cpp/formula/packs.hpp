#pragma once

// A category with many levels makes many columns, of which each row has a value in one at most.
// Such a set is read as a single column, so that a pass costs no more for having more levels.

#include <span>
#include <vector>

#include "formula/design.hpp"
#include "numeric/matrix.hpp"

namespace regression {

/// Columns that are the same product of numbers, each within its own cell of some factors.
struct Pack {
  std::vector<Piece> numbers;
  std::vector<int> factors;
  std::vector<int> members;  ///< positions among the columns that were offered
  /// The member for each cell, or −1. The last factor varies fastest, and each has one more level
  /// than its own, for a row that has none of them.
  std::vector<int> places;
};

/// The packs that are large enough to save time, among the unshifted of the columns `which`.
[[nodiscard]] std::vector<Pack> packsOf(const Design& design, std::span<const int> which,
                                        const Vector& shift);

}  // namespace regression
