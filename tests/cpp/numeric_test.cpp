#include <doctest/doctest.h>

#include <cmath>
#include <numbers>
#include <numeric>
#include <vector>

#include "numeric/cross_products.hpp"
#include "numeric/distributions.hpp"
#include "numeric/moments.hpp"
#include "numeric/orthogonal_polynomial.hpp"
#include "numeric/positive_definite.hpp"
#include "numeric/spline.hpp"

using namespace regression;

namespace {

doctest::Approx near(double value) { return doctest::Approx(value).epsilon(1e-12).scale(0); }

}  // namespace

TEST_CASE("extended precision keeps what double rounds away") {
  const Extended x = 1 + 0x1p-40;
  CHECK((x * x - 1 - 0x1p-39).high == 0x1p-80);
  CHECK(std::abs((sqrt(Extended(2)) * sqrt(Extended(2)) - 2).high) < 1e-30);
  CHECK(std::abs((Extended(1) / 3 * 3 - 1).high) < 1e-30);
}

TEST_CASE("cross-products leave out the padding of a short block") {
  Block<double> block(4);
  block.setRows(5);
  for (int k = 0; k < 4; ++k) std::fill_n(block.column(k), block.pairs(), twice(k + 1.0));
  block.clearPadding();
  CrossProducts sums(4);
  for (int times = 0; times < 300; ++times) sums.add(block);
  CHECK(sums.total()(0, 0).high == 1500);
  CHECK(sums.total()(3, 1).high == 1500 * 4 * 2);
}

TEST_CASE_TEMPLATE("cross-products are whole at any number of columns", Scalar, double, Extended) {
  for (int count = 1; count <= 13; ++count) {
    Block<Scalar> block(count);
    block.setRows(2);
    for (int k = 0; k < count; ++k) block.column(k)[0] = Pair{k + 1.0, 1};
    CrossProducts sums(count);
    sums.add(block);
    const auto total = sums.total();
    for (int j = 0; j < count; ++j) {
      for (int i = 0; i < count; ++i) CHECK(total(i, j).high == (i + 1) * (j + 1) + 1);
    }
  }
}

TEST_CASE("a positive definite system is solved, and a singular one is not") {
  const auto solution = solvePositiveDefinite(Matrix{{4, 2}, {2, 10}}, Vector{{8, 22}});
  REQUIRE(solution);
  CHECK(solution->coefficients[0].high == near(1));
  CHECK(solution->coefficients[1].high == near(2));
  CHECK_FALSE(solvePositiveDefinite(Matrix{{0.1, 0.3}, {0.3, 0.9}}, Vector{{1, 1}}));
  CHECK_FALSE(solvePositiveDefinite(Matrix{{-1}}, Vector{{1}}));
}

TEST_CASE("critical values of t match the closed forms, and invert the p-value") {
  for (const double level : {0.5, 0.95, 1 - 0x1p-40}) {
    CHECK(criticalT(level, 1) == near(1 / std::tan(std::numbers::pi * (1 - level) / 2)));
    CHECK(criticalT(level, 2) == near(level * std::sqrt(2 / ((1 - level) * (1 + level)))));
    CHECK(twoSidedT(criticalT(level, 30), 30) == near(1 - level));
  }
  CHECK(criticalT(0.95, 1e7) == doctest::Approx(1.959964222).epsilon(1e-9));
  CHECK(std::isnan(criticalT(0.95, 0)));
}

TEST_CASE("beta quantiles match the closed form for a minimum, and invert the distribution") {
  for (const double p : {1e-6, 0.01, 0.5, 0.999}) {
    CHECK(betaQuantile(p, 1, 1e7) ==
          doctest::Approx(-std::expm1(std::log1p(-p) / 1e7)).epsilon(1e-8).scale(0));
    for (const double a : {2.0, 40.0, 5e6}) {
      CHECK(lowerBeta(betaQuantile(p, a, a), a, a) == doctest::Approx(p).epsilon(1e-8).scale(0));
    }
  }
}

TEST_CASE("a tiny tail of F keeps its digits") {
  CHECK(upperF(1e10, 2, 10) == near(std::pow(1 + 2e9, -5)));
}

TEST_CASE("quantiles interpolate, and spreads do not overflow") {
  CHECK(quantiles({4, 1, 3, 2}, std::vector{0.0, 0.25, 1.0}) == std::vector{1.0, 1.75, 4.0});
  CHECK(standardDeviation(std::vector{1e200, 2e200, 3e200}) == near(1e200));
}

TEST_CASE("orthogonal polynomials on five points are the tabulated contrasts") {
  std::vector<double> values(2);
  orthogonalPolynomial({2001, 2002, 2003, 2004, 2005}, 2).evaluate(2002, values);
  CHECK(values[0] == near(-1 / std::sqrt(10)));
  CHECK(values[1] == near(-1 / std::sqrt(14)));
}

TEST_CASE("B-splines sum to one, and a natural spline is straight beyond its boundary") {
  const SplineKnots knots{.left = 0, .right = 10, .interior = {2, 2, 7}, .intercept = true};
  std::vector<double> values(9);
  for (const double x : {0.0, 2.0, 6.5, 10.0}) {
    bSpline(knots, 3).evaluate(x, values);
    CHECK(std::accumulate(values.begin(), values.begin() + 7, 0.0) == near(1));
  }
  const auto lastAt = [&](double x) {
    naturalSpline(knots).evaluate(x, values);
    return values[4];
  };
  CHECK(lastAt(14) - lastAt(12) == near(lastAt(12) - lastAt(10)));
}
