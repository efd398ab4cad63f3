// Each quick way against the plain one.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "models/arma_likelihood.hpp"
#include "numeric/condensed.hpp"
#include "numeric/dense.hpp"
#include "numeric/order.hpp"
#include "numeric/random.hpp"
#include "numeric/spatial_filter.hpp"

namespace regression {
namespace {

Matrix normals(int rows, int columns, int seed) {
  Random random(seed);
  Matrix values(rows, columns);
  for (double& value : std::span(values.data(), values.size())) value = random.normal();
  return values;
}

TEST_CASE("the ARMA gradient is that of the loss, whether or not the filter settles") {
  for (const auto& [p, point] :
       std::vector<std::pair<int, ArmaPoint>>{{1, {0.5}},
                                              {0, {-0.99}},
                                              {1, {2, 1.3}},
                                              {4, {0.3, -0.2, 0.1, 0.6, 0.4}},
                                              {2, {1, -0.5, 0, 0, 0.6}},
                                              {3, {0.2, 0.1, 0.3}},
                                              {2, {0, 0, 0, 0}}}) {
    for (const int n : {12, 700}) {
      const ArmaLikelihood likelihood(normals(n, 2, n), p, static_cast<int>(point.size()) - p);
      const auto errors = likelihood.errorsAfter(likelihood.at(point).change);
      std::vector<double> slope;
      CHECK(likelihood.lossOf(point, errors, &slope) == doctest::Approx(likelihood.at(point).loss));
      for (std::size_t j = 0; j < point.size(); ++j) {
        ArmaPoint up = point;
        ArmaPoint down = point;
        up[j] += 1e-6;
        down[j] -= 1e-6;
        const double expected = (likelihood.at(up).loss - likelihood.at(down).loss) / 2e-6;
        CHECK(slope[j] == doctest::Approx(expected).epsilon(1e-5));
      }
    }
  }
}

TEST_CASE("the sparse factor has the dense one's determinant, and solves") {
  constexpr int n = 301;
  constexpr double rho = 0.8;
  const Vector x = normals(n, 1, 1);
  const Vector y = normals(n, 1, 2);
  for (const int k : {1, 4, 30}) {
    const Neighbours neighbours(spanOf(x), spanOf(y), k);
    const Matrix b = Matrix::Identity(n, n) - rho * neighbours.lagged(Matrix::Identity(n, n));
    const Triangle dense = Triangle::ofCrossProducts(transposeProduct(b, b));
    SpatialFilter filter(neighbours, 1e9);
    CHECK(filter.traces(rho).logDeterminant ==
          doctest::Approx(dense.matrix().diagonal().array().log().sum()).epsilon(1e-12));
    CHECK((times(b, filter.solve(rho, x)) - x).norm() < 1e-11);
    CHECK(!SpatialFilter(neighbours, 100).isAffordable());
  }
}

TEST_CASE("nodes keep the sums of a polynomial, even over a tight cluster beside a gap") {
  constexpr int n = 5000;
  Vector x = normals(n, 1, 1) * 1e-6;
  x.tail(n / 2 + 7).array() += 1;
  std::ranges::sort(x);
  const Vector weights = normals(n, 1, 2).cwiseAbs();
  const Vector y = normals(n, 1, 3).array() + 3;
  const Run all{x.data(), weights.data(), y.data(), n};
  const Condensed condensed(all, 12, n, INFINITY);
  const auto sumOf = [](const Run& run) {
    double sum = 0;
    for (int i = 0; i < run.size; ++i) sum += run.weight[i] * run.y[i] * std::pow(run.x[i], 10);
    return sum;
  };
  for (const int end : {40, n / 2 - 7, n}) {
    const auto [head, nodes, tail] = condensed.within(5, end);
    CHECK(head.size + nodes.size + tail.size < 400 + end / 10);
    CHECK((sumOf(head) + sumOf(nodes) + sumOf(tail)) / sumOf(all.part(5, end)) ==
          doctest::Approx(1).epsilon(1e-12));
  }
}

TEST_CASE("the farthest values lead a full sort, with ties as they came") {
  for (const double trend : {0.0, 0.1, -0.1}) {
    Vector values = normals(3001, 1, 5);
    std::vector<double> keys;
    for (int i = 0; i < values.size(); ++i) {
      values[i] = i % 97 == 0 ? NAN : std::round(3 * values[i] + trend * i);
      keys.push_back(-std::abs(values[i]));
    }
    for (const int count : {0, 1, 3, 700, 4000}) {
      std::vector<int> expected = orderOf(keys);
      expected.resize(std::min<std::size_t>(count, expected.size()));
      CHECK(farthestOf(spanOf(values), count) == expected);
    }
  }
}

}  // namespace
}  // namespace regression
