#include "models/unwhitened.hpp"

#include <cmath>
#include <utility>

#include "numeric/contrast.hpp"

namespace regression {

Unwhitened unwhitened(const Design& design, const Solution& solution, const Vector& change,
                      int first, int added) {
  const int rank = solution.rank();
  const int count = design.size() - first;
  Parameters all{.estimates = Vector::Constant(count + added, NAN)};
  Matrix jacobian = Matrix::Zero(count + added, rank + added);
  for (int k = 0; k < count; ++k) {
    all.terms.push_back(design.columns[first + k].name);
    for (int i = 0; i < rank; ++i) jacobian(k, i) = NAN;
  }
  for (int j = 0; j < added; ++j) jacobian(count + j, rank + j) = 1;
  for (const int k : solution.kept) {
    if (k < first) continue;
    const int exponent = design.responseExponent - design.exponentOf(k);
    auto [b, slopes] = contrastOf(solution, unitWeights(solution, k));
    for (int i = 0; i < rank; ++i) {
      b += slopes[i] * change[i];
      jacobian(k - first, i) = std::ldexp(slopes[i].high, exponent);
    }
    all.estimates[k - first] = std::ldexp(b.high, exponent);
  }
  return {std::move(all), std::move(jacobian)};
}

}  // namespace regression
