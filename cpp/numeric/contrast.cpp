#include "numeric/contrast.hpp"

#include "numeric/extended_loops.hpp"

namespace regression {

VectorOf<Extended> unitWeights(const Solution& solution, int column) {
  VectorOf<Extended> weights(solution.shift.size() - 1);
  weights[column] = 1;
  return weights;
}

VectorOf<Extended> shifted(const Solution& solution, const VectorOf<Extended>& weights) {
  VectorOf<Extended> z(solution.rank());
  for (int j = 0; const int k : solution.kept) z[j++] = weights[k] - weights[0] * solution.shift[k];
  return z;
}

Contrast contrastOf(const Solution& solution, const VectorOf<Extended>& weights) {
  const VectorOf<Extended> z = shifted(solution, weights);
  const double responseShift = solution.shift[solution.shift.size() - 1];
  Contrast contrast{dotProduct(z.data(), solution.coefficients.data(), solution.rank()) +
                        weights[0] * responseShift,
                    VectorOf<Extended>(z.size())};
  for (int i = 0; i < z.size(); ++i) {
    if (z[i].high == 0) continue;  // As most are, in a comparison of levels.
    for (int j = i; j < z.size(); ++j) contrast.direction[j] += solution.inverse(i, j) * z[i];
  }
  return contrast;
}

}  // namespace regression
