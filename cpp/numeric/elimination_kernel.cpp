#include <algorithm>
#include <utility>

#include "numeric/elimination.hpp"
#include "numeric/extended_loops.hpp"

namespace regression {

Elimination::Elimination(MatrixOf<Extended> crossProducts, double tolerance)
    : left_(std::move(crossProducts)), thresholds_(left_.rows()) {
  for (int k = 0; k < left_.rows(); ++k) {
    thresholds_[k] = tolerance * std::max(left_(k, k).high, 1.0);
  }
}

int Elimination::take(int first, int count) {
  const auto size = left_.rows();
  int taken = 0;
  for (int k = first; k < first + count; ++k) {
    if (!(left_(k, k).high > thresholds_[k])) continue;
    ++taken;
    for (int j = k + 1; j < size; ++j) {
      addMultiple(&left_(j, j), -left_(j, k) / left_(k, k), &left_(j, k), size - j);
    }
  }
  return taken;
}

double Elimination::residualSum() const {
  return std::max(left_(left_.rows() - 1, left_.rows() - 1).high, 0.0);
}

}  // namespace regression
