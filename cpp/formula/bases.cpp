#include "formula/bases.hpp"

#include <algorithm>
#include <utility>

#include "formula/summaries.hpp"
#include "messages/wording.hpp"
#include "numeric/moments.hpp"
#include "numeric/order.hpp"

namespace regression {
namespace {

constexpr int highestPolynomialDegree = 50;

struct SplineArguments {
  const Expression* x;
  const Expression* df;
  const Expression* knots;
  const Expression* degree;
  const Expression* intercept;
  const Expression* boundary;
};

SplineArguments splineArguments(const Expression& call) {
  if (call.isCall("ns")) {
    const auto given = matchArguments(call, {"x", "df", "knots", "intercept", "Boundary.knots"});
    return {given[0], given[1], given[2], nullptr, given[3], given[4]};
  }
  const auto given =
      matchArguments(call, {"x", "df", "knots", "degree", "intercept", "Boundary.knots"});
  return {given[0], given[1], given[2], given[3], given[4], given[5]};
}

bool isTrue(const Expression* argument) { return argument && constantOf(*argument) != 0; }

/// Equally spaced quantiles of the values within the boundary.
std::vector<double> quantileKnots(std::vector<double> x, const SplineKnots& knots, int count) {
  std::erase_if(x, [&](double value) { return value < knots.left || value > knots.right; });
  std::vector<double> probabilities(count);
  for (int k = 0; k < count; ++k) probabilities[k] = (k + 1) * (1.0 / (count + 1));
  return quantiles(std::move(x), probabilities);
}

}  // namespace

PolynomialCall polynomialCall(const Expression& call) {
  const auto arguments = matchArguments(call, {"x", "degree", "raw"});
  if (call.operands.size() > 1 && call.labels[1].empty() && !namesIn(call.operands[1]).empty()) {
    refuse("badArgument",
           "poly() takes one column and a degree. For a surface, write poly(x, 2) * poly(z, 2).",
           call.span);
  }
  return {*arguments[0],
          arguments[1] ? wholeNumberOf(*arguments[1], 1, highestPolynomialDegree) : 1,
          isTrue(arguments[2])};
}

OrthogonalPolynomial polynomialOf(const PolynomialCall& call, std::vector<double> x) {
  const auto distinct = distinctValues(x, call.degree);
  if (std::ssize(distinct) <= call.degree) {
    refuse(
        "badArgument",
        concat({"A polynomial of degree ", std::to_string(call.degree), " needs ",
                counted(call.degree + 1, "different value"), " of ", inQuotes(displayText(call.x)),
                ", which has ", std::to_string(distinct.size()), ". Lower the degree."}),
        call.x.span);
  }
  return orthogonalPolynomial(std::move(x), call.degree);
}

const Expression& splineArgument(const Expression& call) { return *splineArguments(call).x; }

Spline splineOf(const Expression& call, std::vector<double> x, Columns columns, const Rows& rows) {
  const SplineArguments given = splineArguments(call);
  const bool natural = call.isCall("ns");
  const int degree = given.degree ? wholeNumberOf(*given.degree, 1, highestSplineDegree) : 3;
  const auto boundary = given.boundary ? constantsOf(*given.boundary, columns, rows)
                                       : std::vector{std::ranges::min(x), std::ranges::max(x)};
  if (boundary.size() != 2 || boundary[0] == boundary[1]) {
    refuse("badArgument",
           concat({"A spline in ", inQuotes(displayText(*given.x)),
                   " needs values that vary, between two different boundary knots."}),
           call.span);
  }
  SplineKnots knots{.left = std::ranges::min(boundary),
                    .right = std::ranges::max(boundary),
                    .intercept = isTrue(given.intercept)};
  if (given.knots) {
    knots.interior = constantsOf(*given.knots, columns, rows);
  } else if (given.df) {
    const int withoutKnots = (natural ? 1 : degree) + knots.intercept;
    const int count = wholeNumberOf(*given.df, 1, mostCoefficients) - withoutKnots;
    knots.interior = quantileKnots(std::move(x), knots, std::max(count, 0));
  }
  if (knots.interior.size() > mostCoefficients) refuseCoefficientCount("There are too many knots");
  for (const double knot : knots.interior) {
    if (knot >= knots.left && knot <= knots.right) continue;
    refuse("badArgument",
           concat({"The knot ", numberText(knot), " lies outside the range of ",
                   inQuotes(displayText(*given.x)), ", which is ", numberText(knots.left), " to ",
                   numberText(knots.right), "."}),
           call.span);
  }
  knots.interior = valuesAt(knots.interior, orderOf(knots.interior));
  return natural ? naturalSpline(knots) : bSpline(knots, degree);
}

}  // namespace regression
