#pragma once

// The arguments of poly(), bs() and ns(), with R's names and defaults.

#include <vector>

#include "formula/design.hpp"
#include "formula/evaluate.hpp"
#include "table/rows.hpp"

namespace regression {

struct PolynomialCall {
  Expression x;
  int degree = 1;
  bool raw = false;
};

[[nodiscard]] PolynomialCall polynomialCall(const Expression& call);

[[nodiscard]] OrthogonalPolynomial polynomialOf(const PolynomialCall& call, std::vector<double> x);

/// The x of bs(x, …) or ns(x, …).
[[nodiscard]] const Expression& splineArgument(const Expression& call);

/// `x` holds that argument's values on `rows`, and places the knots that the call does not.
[[nodiscard]] Spline splineOf(const Expression& call, std::vector<double> x, Columns columns,
                              const Rows& rows);

}  // namespace regression
