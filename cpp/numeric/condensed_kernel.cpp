#include <algorithm>
#include <cmath>
#include <numbers>

#include "numeric/condensed.hpp"
#include "numeric/extended.hpp"

namespace regression {
namespace {

/// How many of the points can share nodes. Across a wide gap, rounding would swamp the spread of
/// the points on one side, and a fit may rest on that.
int evenLength(const double* x, int size, int least) {
  while (size >= least) {
    const double width = x[size - 1] - x[0];
    if (width <= 1e-12 * std::abs(x[0]) + 1e-290 || width >= 1e290) return 0;
    int gap = 1;
    while (gap < size && 4 * (x[gap] - x[gap - 1]) <= width) ++gap;
    if (gap == size) return size;
    size = gap;
  }
  return 0;
}

}  // namespace

Condensed::Condensed(Run points, int nodes, int window, double widest) : points_(points) {
  // Longer stretches have fewer nodes, and leave more points over at a window's ends.
  const auto longest = static_cast<int>(std::sqrt(0.5 * nodes * window));
  if (longest <= 2 * nodes) return;
  for (int first = 0;;) {
    starts_.push_back(first);
    nodeStarts_.push_back(static_cast<int>(x_.size()));
    if (first == points.size) return;
    const double* x = points.x + first;
    const double* end =
        std::upper_bound(x, x + std::min(longest, points.size - first), *x + widest);
    const int size = evenLength(x, static_cast<int>(end - x), 2 * nodes);
    const int taken = size > 0 ? size : std::min(nodes, points.size - first);
    const Run stretch = points.part(first, first + taken);
    first += taken;
    if (size > 0) addNodes(stretch, nodes);
    for (int i = 0; size == 0 && i < taken; ++i) {
      x_.push_back(stretch.x[i]);
      weight_.push_back(stretch.weight[i]);
      y_.push_back(stretch.y[i]);
    }
  }
}

// Each node takes the sum of its Lagrange polynomial, which is the product of the distances to the
// nodes before it and to those after it.
void Condensed::addNodes(Run stretch, int nodes) {
  const double origin = stretch.x[0];
  const double width = stretch.x[stretch.size - 1] - origin;
  const double unit = 1 / width;
  std::array<double, mostNodes> places{};
  for (int j = 0; j < nodes; ++j) {
    x_.push_back(origin + width * (1 - std::cos(std::numbers::pi * (j + 0.5) / nodes)) / 2);
    places[j] = (x_.back() - origin) * unit;
  }
  std::array<Pair, mostNodes> before{};
  std::array<Pair, mostNodes> weights{};
  std::array<Pair, mostNodes> sums{};
  for (int i = 0; i < stretch.size; i += 2) {
    const int other = std::min(i + 1, stretch.size - 1);
    const Pair u = (Pair{stretch.x[i], stretch.x[other]} - origin) * unit;
    const Pair y{stretch.y[i], stretch.y[other]};
    Pair product{stretch.weight[i], other > i ? stretch.weight[other] : 0};
    for (int j = 0; j < nodes; ++j) {
      before[j] = product;
      product *= u - places[j];
    }
    product = twice(1.0);
    for (int j = nodes - 1; j >= 0; --j) {
      const Pair share = before[j] * product;
      weights[j] += share;
      sums[j] += share * y;
      product *= u - places[j];
    }
  }
  for (int j = 0; j < nodes; ++j) {
    double whole = 1;
    for (int k = 0; k < nodes; ++k) whole *= k == j ? 1 : places[j] - places[k];
    const double weight = weights[j][0] + weights[j][1];
    weight_.push_back(weight / whole);
    y_.push_back(weight != 0 ? (sums[j][0] + sums[j][1]) / weight : 0);
  }
}

int Condensed::stretchFrom(int point) const {
  return static_cast<int>(std::ranges::lower_bound(starts_, point) - starts_.begin());
}

Run Condensed::nodesOf(int first, int end) const {
  return Run{x_.data(), weight_.data(), y_.data()}.part(nodeStarts_[first], nodeStarts_[end]);
}

std::array<Run, 3> Condensed::within(int first, int end) const {
  const int from = stretchFrom(first);
  const int to = stretchFrom(end + 1) - 1;
  if (from >= to) return {points_.part(first, end)};
  return {points_.part(first, starts_[from]), nodesOf(from, to), points_.part(starts_[to], end)};
}

Run Condensed::around(int first, int end) const {
  if (!hasNodes()) return points_.part(first, end);
  return nodesOf(stretchFrom(first + 1) - 1, stretchFrom(end));
}

}  // namespace regression
