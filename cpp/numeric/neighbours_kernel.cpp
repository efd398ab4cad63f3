#include "numeric/neighbours.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <nanoflann.hpp>
#include <utility>

#include "numeric/moments.hpp"
#include "numeric/order.hpp"

namespace regression {
namespace {

// NOLINTBEGIN(readability-identifier-naming, readability-convert-member-functions-to-static):
// nanoflann's names
struct Plane {
  std::vector<std::array<double, 2>> points;

  [[nodiscard]] std::size_t kdtree_get_point_count() const { return points.size(); }
  [[nodiscard]] double kdtree_get_pt(std::size_t point, std::size_t axis) const {
    return points[point][axis];
  }
  template <class Box>
  bool kdtree_get_bbox(Box& /*box*/) const {
    return false;
  }
};

/// nanoflann's own set would settle ties by the shape of its tree.
struct NearestOthers {
  const int* numbers;  ///< of the tree's points
  int self = 0;
  std::vector<std::pair<double, int>> found;  ///< in order, and padded with infinities

  bool addPoint(double distance, unsigned point) {
    const std::pair entry(distance, numbers[point]);
    auto at = found.end() - 1;
    if (entry.second == self || *at < entry) return true;
    for (; at != found.begin() && entry < at[-1]; --at) *at = at[-1];
    *at = entry;
    return true;
  }
  /// A little over, so that the search's rounding passes by no tie.
  [[nodiscard]] double worstDist() const { return found.back().first * (1 + 1e-12) + 1e-300; }
  [[nodiscard]] bool full() const { return true; }
  void sort() {}
};
// NOLINTEND(readability-identifier-naming, readability-convert-member-functions-to-static)

/// Strip after strip of y, and within each by x.
[[gnu::cold]] std::vector<int> inStrips(std::span<const double> x, std::span<const double> y) {
  const auto length = static_cast<int>(3 * std::sqrt(x.size()));
  std::vector<int> strips(x.size());
  for (int rank = 0; const int point : orderOf(y)) strips[point] = rank++ / length;
  std::vector<int> filled(x.size() / length + 1);
  std::vector<int> order(x.size());
  for (const int point : orderOf(x))
    order[strips[point] * length + filled[strips[point]]++] = point;
  return order;
}

}  // namespace

Neighbours::Neighbours(std::span<const double> x, std::span<const double> y, int k)
    : k_(k), nearest_(x.size() * k), nearby_(inStrips(x, y)) {
  double magnitude = 0;
  for (std::size_t i = 0; i < x.size(); ++i)
    magnitude = std::max({magnitude, std::abs(x[i]), std::abs(y[i])});
  const int exponent = scaleExponent(magnitude);
  Plane plane;
  for (const int i : nearby_) {
    plane.points.push_back({std::ldexp(x[i], -exponent), std::ldexp(y[i], -exponent)});
  }
  const nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<double, Plane>, Plane, 2>
      tree(2, plane);
  NearestOthers nearest{nearby_.data()};
  for (std::size_t i = 0; i < x.size(); ++i) {
    nearest.self = nearby_[i];
    nearest.found.assign(k, {INFINITY, 0});
    tree.findNeighbors(nearest, plane.points[i].data());
    for (int m = 0; m < k; ++m) nearest_[nearest.self * k + m] = nearest.found[m].second;
  }
}

Matrix Neighbours::lagged(const Matrix& a) const {
  Matrix result(a.rows(), a.cols());
  for (int column = 0; column < a.cols(); ++column) {
    for (int i = 0; i < size(); ++i) {
      double total = 0;
      for (const int j : of(i)) total += a(j, column);
      result(i, column) = total / k_;
    }
  }
  return result;
}

Matrix Neighbours::spread(const Matrix& a) const {
  Matrix result = Matrix::Zero(a.rows(), a.cols());
  for (int column = 0; column < a.cols(); ++column) {
    for (int i = 0; i < size(); ++i) {
      const double share = a(i, column) / k_;
      for (const int j : of(i)) result(j, column) += share;
    }
  }
  return result;
}

double Neighbours::traceOfSquares() const {
  int mutual = 0;
  for (const int i : nearby_) {
    for (const int j : of(i)) mutual += static_cast<int>(std::ranges::count(of(j), i));
  }
  return (size() + 1.0 * mutual / k_) / k_;
}

}  // namespace regression
