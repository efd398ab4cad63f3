#include "models/unwhitened.hpp"

#include <cmath>
#include <utility>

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
  for (int j = 0; j < rank; ++j) {
    const int k = solution.kept[j];
    if (k < first) continue;
    const int exponent = design.responseExponent - design.exponentOf(k);
    // The intercept takes back the shifts, which are zero in a model that has none.
    const auto unshifted = [&](const Extended* values) {
      Extended value = values[j];
      for (int i = 1; k == 0 && i < rank; ++i)
        value -= values[i] * solution.shift[solution.kept[i]];
      return value;
    };
    Extended b =
        unshifted(solution.coefficients.data()) + (k == 0 ? solution.shift[design.size()] : 0);
    for (int i = 0; i < rank; ++i) {
      const Extended slope = unshifted(&solution.inverse(0, i));
      b += slope * change[i];
      jacobian(k - first, i) = std::ldexp(slope.high, exponent);
    }
    all.estimates[k - first] = std::ldexp(b.high, exponent);
  }
  return {std::move(all), std::move(jacobian)};
}

}  // namespace regression
