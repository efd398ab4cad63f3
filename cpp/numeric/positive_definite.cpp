#include "numeric/positive_definite.hpp"

namespace regression {

std::optional<Solution> solvePositiveDefinite(const Matrix& a, const Vector& b) {
  const auto size = static_cast<int>(b.size());
  NormalEquations equations{.crossProducts = MatrixOf<Extended>(size + 1, size + 1),
                            .shift = Vector::Zero(size + 1)};
  equations.ingredients.resize(size + 1);
  for (int j = 0; j < size; ++j) {
    for (int i = 0; i < size; ++i) equations.crossProducts(i, j) = a(i, j);
    equations.crossProducts(j, size) = b[j];
  }
  auto solution = solve<Extended>(equations);
  if (solution->rank() < size) return std::nullopt;
  for (int j = 0; j < size; ++j) {
    const double pivot = solution->factor(j, j).high;
    if (!(pivot * pivot > 1e-14 * a(j, j))) return std::nullopt;
  }
  return solution;
}

}  // namespace regression
