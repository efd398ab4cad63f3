#include "numeric/spatial_filter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace regression {
namespace {

/// k(W + Wᵀ) and k²WᵀW, whose entries are counts. The points go in the order `nearby`.
SparsePair countsOf(const Neighbours& neighbours) {
  const int n = neighbours.size();
  const int k = neighbours.k();
  std::vector<int> numberOf(n);
  for (int number = 0; const int point : neighbours.nearby()) numberOf[point] = number++;
  // Link i × k + m goes from point i to `ends` there. Those that end at one point are chained.
  std::vector<int> ends;
  std::vector<int> latest(n, -1);
  std::vector<int> earlier;
  for (const int point : neighbours.nearby()) {
    for (const int other : neighbours.of(point)) {
      earlier.push_back(std::exchange(latest[numberOf[other]], std::ssize(ends)));
      ends.push_back(numberOf[other]);
    }
  }
  SparsePair counts;
  std::vector<int> slots(n, -1);
  const auto entryAt = [&](int row) -> SparsePair::Entry& {
    if (slots[row] < counts.starts.back()) {
      slots[row] = static_cast<int>(counts.entries.size());
      counts.entries.push_back({row});
    }
    return counts.entries[slots[row]];
  };
  for (int j = 0; j < n; ++j) {
    entryAt(j);
    for (int m = 0; m < k; ++m) ++entryAt(ends[j * k + m]).a;
    for (int link = latest[j]; link >= 0; link = earlier[link]) {
      ++entryAt(link / k).a;
      for (int m = 0; m < k; ++m) ++entryAt(ends[link / k * k + m]).b;
    }
    counts.starts.push_back(static_cast<int>(counts.entries.size()));
  }
  return counts;
}

/// Steps must be small beside the distance to the nearest ρ that makes B singular.
double roomAt(double rho) { return rho > 0 ? std::min(1 - rho, 0.5) : 0.2; }

constexpr Pair bothWays{-1, 1};

}  // namespace

SpatialFilter::SpatialFilter(const Neighbours& neighbours, double mostCost)
    : neighbours_(neighbours), factor_(countsOf(neighbours), mostCost) {}

Pair SpatialFilter::logDeterminants(Pair rho, Pair stretch) {
  const double k = neighbours_.k();
  const Pair values = factor_.factorise(-rho / k, (rho * rho + stretch) / (k * k));
  return values > -1e300 ? values / 2 : twice(-1e300);
}

double SpatialFilter::logDeterminant(double rho) { return logDeterminants(twice(rho))[0]; }

double SpatialFilter::slope(double rho) {
  const Pair ends = rho + 5e-5 * roomAt(rho) * bothWays;
  const Pair values = logDeterminants(ends);
  return (values[1] - values[0]) / (ends[1] - ends[0]);
}

FilterTraces SpatialFilter::traces(double rho) {
  const double h = 0.01 * roomAt(rho);
  const double t = h * h;
  const Pair near = logDeterminants(rho + h * bothWays);
  const Pair far = logDeterminants(rho + 2 * h * bothWays);
  const Pair stretched = logDeterminants(twice(rho), t * bothWays);
  const double here = logDeterminant(rho);
  return {-(8 * (near[1] - near[0]) - (far[1] - far[0])) / (12 * h),
          -(16 * (near[1] + near[0]) - (far[1] + far[0]) - 30 * here) / (12 * h * h),
          (stretched[1] - stretched[0]) / t, here};
}

Vector SpatialFilter::solve(double rho, const Vector& v) const {
  const Matrix spread = neighbours_.spread(v);
  Vector values(v.size());
  for (int i = 0; const int point : neighbours_.nearby())
    values[i++] = v[point] - rho * spread(point);
  const Vector solved = factor_.solve(values);
  for (int i = 0; const int point : neighbours_.nearby()) values[point] = solved[i++];
  return values;
}

}  // namespace regression
