#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "numeric/median_slope.hpp"
#include "numeric/moments.hpp"
#include "numeric/order.hpp"

namespace regression {
namespace {

using Count = std::int64_t;

[[gnu::noinline]] Count inversionsIn(std::vector<double> from) {
  const auto n = static_cast<int>(from.size());
  std::vector<double> to(n);
  Count count = 0;
  for (int width = 1; width < n; width *= 2, from.swap(to)) {
    for (int start = 0; start < n; start += 2 * width) {
      const int middle = std::min(start + width, n);
      const int end = std::min(middle + width, n);
      int left = start;
      int right = middle;
      int out = start;
      while (left < middle && right < end) {
        const bool overtakes = from[right] < from[left];
        to[out++] = from[overtakes ? right : left];
        count += overtakes ? middle - left : 0;
        right += overtakes;
        left += !overtakes;
      }
      std::copy(from.begin() + left, from.begin() + middle, to.begin() + out);
      std::copy(from.begin() + right, from.begin() + end, to.begin() + right);
    }
  }
  return count;
}

/// A column's middle, and a size for its spread that outliers do not inflate.
[[gnu::cold]] std::pair<double, double> placeOf(const std::vector<double>& values) {
  const auto q = quantiles(values, std::array{0.0, 0.25, 0.5, 0.75, 1.0});
  return {q[2], q[3] > q[1] ? q[3] - q[1] : q[4] - q[0]};
}

class Slopes {
 public:
  [[gnu::cold]] Slopes(std::span<const double> x, std::span<const double> y) {
    // By x and then by y, so that points with the same x are never out of order.
    const auto byY = orderOf(y);
    const auto xByY = valuesAt(x, byY);
    const auto byX = orderOf(xByY);
    x_ = valuesAt(xByY, byX);
    y_ = valuesAt(valuesAt(y, byY), byX);
    for (int i = 0, tied = 0; i < std::ssize(x_); ++i) {
      if (x_[i] > x_[tied]) tied = i;
      count_ += tied;
    }
    const auto [xCentre, xSpread] = placeOf(x_);
    const auto [yCentre, ySpread] = placeOf(y_);
    xCentre_ = xCentre;
    yCentre_ = yCentre;
    unit_ = ySpread / xSpread;
  }

  [[nodiscard]] Count count() const { return count_; }

  /// The slope of this rank, from 0, and the next one if the search came upon it.
  [[nodiscard, gnu::cold]] std::vector<double> from(Count rank) const {
    if (unit_ == 0) return {0, 0};
    Bound low = boundAt(-unit_);
    Bound high = boundAt(unit_);
    while (low.below > rank && std::isfinite(low.slope)) low = boundAt(16 * low.slope);
    while (high.below <= rank && std::isfinite(high.slope)) high = boundAt(16 * high.slope);
    const Count few = 2 * std::ssize(x_) + 1000;
    // The count is smooth as a rule, so the secant soon lands just either side of the rank.
    std::pair latest(low, high);
    for (int step = 0; high.below - low.below > few &&
                       high.slope - low.slope > 1e-14 * std::abs(low.slope) + 1e-17 * unit_;
         ++step) {
      const auto [a, b] = latest;
      const Count aim = rank + (high.below - rank > rank - low.below ? few : -few) / 3;
      const double guess = b.slope + (b.slope - a.slope) * static_cast<double>(aim - b.below) /
                                         static_cast<double>(b.below - a.below);
      const bool trusts = step < 12 && guess > low.slope && guess < high.slope;
      latest = {b, boundAt(trusts ? guess : std::midpoint(low.slope, high.slope))};
      (latest.second.below <= rank ? low : high) = latest.second;
    }
    auto slopes = between(low.slope, high.slope, 2 * few);
    slopes = valuesAt(slopes, orderOf(slopes));
    // Many pairs in a range that rounding cannot split all have one slope.
    const bool areTied = high.below - low.below > few;
    std::vector<double> found;
    for (Count at = rank; at < std::min(rank + 2, high.below) && !slopes.empty(); ++at) {
      found.push_back(slopes[areTied ? slopes.size() / 2 : static_cast<int>(at - low.below)]);
    }
    return found.empty() ? std::vector<double>(2, NAN) : found;
  }

 private:
  struct Bound {
    double slope = 0;
    Count below = 0;
  };

  [[nodiscard, gnu::noinline]] std::vector<double> heights(double slope) const {
    std::vector<double> values(x_.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
      values[i] = (y_[i] - yCentre_) - slope * (x_[i] - xCentre_);
    }
    return values;
  }

  [[nodiscard]] Bound boundAt(double slope) const { return {slope, inversionsIn(heights(slope))}; }

  /// An insertion sort from one order to the other swaps just the pairs with slopes in between.
  [[nodiscard]] std::vector<double> between(double low, double high, Count most) const {
    std::vector<int> order = orderOf(heights(low));
    const std::vector<double> height = heights(high);
    std::vector<double> slopes;
    for (std::size_t next = 1; next < order.size() && std::ssize(slopes) < most; ++next) {
      for (std::size_t at = next; at > 0; --at) {
        const int a = order[at - 1];
        const int b = order[at];
        if (height[a] < height[b] || (height[a] == height[b] && a < b)) break;
        if (x_[a] != x_[b]) slopes.push_back((y_[b] - y_[a]) / (x_[b] - x_[a]));
        std::swap(order[at - 1], order[at]);
      }
    }
    return slopes;
  }

  std::vector<double> x_;
  std::vector<double> y_;
  Count count_ = 0;
  double xCentre_ = 0;
  double yCentre_ = 0;
  double unit_ = 0;
};

}  // namespace

double medianSlope(std::span<const double> x, std::span<const double> y) {
  const Slopes slopes(x, y);
  const Count lower = (slopes.count() - 1) / 2;
  const auto found = slopes.from(lower);
  if (slopes.count() % 2 == 1) return found[0];
  return std::midpoint(found[0], found.size() > 1 ? found[1] : slopes.from(lower + 1)[0]);
}

}  // namespace regression
