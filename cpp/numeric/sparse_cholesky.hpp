#pragma once

// A supernodal Cholesky factor: columns with much the same rows are kept as one dense panel.
// Ng and Peyton (1993).

#include <vector>

#include "numeric/matrix.hpp"

namespace regression {

/// Two symmetric matrices A and B on one pattern, by columns, with both triangles and the diagonal.
struct SparsePair {
  struct Entry {
    int row = 0;
    float a = 0;
    float b = 0;
  };
  std::vector<int> starts{0};
  std::vector<Entry> entries;
};

/// Factorises I + aA + bB, for two choices of a and b at once.
class SparseCholesky {
 public:
  SparseCholesky(const SparsePair& matrices, double mostCost);

  /// Whether a factor takes at most `mostCost` multiplications. If not, none can be made.
  [[nodiscard]] bool isAffordable() const { return !panels_.empty(); }

  /// Gives the log determinants, or NaN for a matrix that is not positive definite.
  Pair factorise(Pair a, Pair b);

  /// With the first of the last two matrices.
  [[nodiscard]] Vector solve(const Vector& right) const;

 private:
  /// Its cells lie by rows. The first of its rows are its own columns.
  struct Panel {
    int first = 0;
    int width = 0;
    int cells = 0;
    std::vector<int> rows;
  };

  void findPanels(const SparsePair& matrices, const std::vector<int>& order, double mostCost);
  /// Subtracts the panel's products from the later panels.
  void update(const Panel& source);

  std::vector<int> placeOf_;  ///< each column's, in an order that keeps the factor sparse
  std::vector<int> panelOf_;  ///< by place
  std::vector<Panel> panels_;
  std::vector<SparsePair::Entry> entries_;  ///< with a cell's number as `row`
  std::vector<Pair> cells_;
  std::vector<int> offsets_;
  int cellCount_ = 0;
};

}  // namespace regression
