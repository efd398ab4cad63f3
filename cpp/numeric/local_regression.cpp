#include "numeric/local_regression.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "numeric/lowess.hpp"
#include "numeric/moments.hpp"
#include "numeric/order.hpp"

namespace regression {
namespace {

/// Adds points to the last cell if it `joins` them, and otherwise to a new one.
void addTo(Cells& cells, bool joins, double x, double count, double y, double squares) {
  if (!joins) {
    cells.x.push_back(x);
    cells.count.push_back(count);
    cells.mean.push_back(y);
    cells.squares.push_back(squares);
    return;
  }
  const double share = count / (cells.count.back() + count);
  const double difference = y - cells.mean.back();
  cells.squares.back() += squares + cells.count.back() * share * difference * difference;
  cells.x.back() += share * (x - cells.x.back());
  cells.mean.back() += share * difference;
  cells.count.back() += count;
}

LocalValue between(const LocalValue& a, const LocalValue& b, double share) {
  return {a.value + share * (b.value - a.value), a.variance + share * (b.variance - a.variance),
          a.leverage + share * (b.leverage - a.leverage)};
}

}  // namespace

int neighbourCount(int n, double span) {
  return static_cast<int>(std::min<double>(n, std::floor(n * span + 1e-5)));
}

LocalRegression::LocalRegression(std::span<const double> x, std::span<const double> y,
                                 std::span<const int> order)
    : sorted_(valuesAt(x, order)), centre_(mean(y)) {
  for (int i = 0; const double value : valuesAt(y, order)) {
    addTo(cells_, i > 0 && sorted_[i] == sorted_[i - 1], sorted_[i], 1, value - centre_, 0);
    ++i;
  }
}

LocalRegression LocalRegression::binned() const {
  constexpr double bins = 400;
  LocalRegression coarse = *this;
  if (std::ssize(cells_.x) <= bins) return coarse;
  Cells& merged = coarse.cells_ = {};
  const double widest = (sorted_.back() - sorted_.front()) / bins;
  double start = 0;
  for (std::size_t c = 0; c < cells_.x.size(); ++c) {
    const bool joins = c > 0 && merged.count.back() < size() / bins && cells_.x[c] - start < widest;
    if (!joins) start = cells_.x[c];
    addTo(merged, joins, cells_.x[c], cells_.count[c], cells_.mean[c], cells_.squares[c]);
  }
  return coarse;
}

LocalRegression::Window LocalRegression::windowAt(double x, Neighbourhood around,
                                                  int omitted) const {
  const auto& places = cells_.x;
  const auto count = static_cast<int>(places.size());
  const auto firstFrom = [&](double place) {
    return static_cast<int>(std::ranges::lower_bound(places, place) - places.begin());
  };
  const auto distanceTo = [&](int c) {
    return c < 0 || c >= count ? INFINITY : std::abs(places[c] - x);
  };
  int right = omitted < 0 ? firstFrom(x) : omitted + 1;
  int left = omitted < 0 ? right - 1 : omitted - 1;
  const auto takeNearest = [&] { return distanceTo(left) < distanceTo(right) ? left-- : right++; };

  Window window{.nearest = takeNearest()};
  if (around.gaussian) {
    // Until the weights are 1e-18 of that of the second nearest cell, which a slope needs.
    const double second = distanceTo(takeNearest());
    window.reach = std::hypot(std::isfinite(second) ? second : 0, 9.1 * around.size);
  } else {
    window.reach = reachOf(sorted_, x, neighbourCount(size(), around.size)) *
                   std::sqrt(std::max(around.size, 1.0));
  }
  const double reach = std::max(window.reach, distanceTo(window.nearest));
  window.first = std::max(firstFrom(x - reach) - 1, 0);
  window.end = std::min(firstFrom(x + reach) + 1, count);
  return window;
}

// A squared tricube weight has degree 18, and multiplies a squared quadratic. Over one bandwidth a
// Gaussian weight is such a polynomial too, to within rounding.
Condensed LocalRegression::condensed(int nodes, Neighbourhood around) const {
  const auto count = static_cast<int>(cells_.x.size());
  const Run all{cells_.x.data(), cells_.count.data(), cells_.mean.data(), count};
  if (around.gaussian) return {all, nodes, std::numeric_limits<int>::max(), around.size};
  return {all, nodes, neighbourCount(count, around.size), INFINITY};
}

Run LocalRegression::gathered(const Window& window, Neighbourhood around,
                              const Condensed& cells) const {
  const auto [first, end, nearest, reach] = window;
  const Run all{cells_.x.data(), cells_.count.data(), cells_.mean.data()};
  // Far from every point, the weights that count fall too steeply for that.
  if (around.gaussian && reach < 9.6 * around.size) return cells.around(first, end);
  if (around.gaussian || !cells.hasNodes()) return all.part(first, end);

  // Tricube weights are one polynomial on each side, but for the nearest cell and the outermost.
  const int afterFirst = std::min(first + 1, nearest);
  const int last = std::max(end - 1, nearest + 1);
  const auto left = cells.within(afterFirst, nearest);
  const auto right = cells.within(nearest + 1, last);
  const std::array runs{all.part(first, afterFirst),
                        left[0],
                        left[1],
                        left[2],
                        all.part(nearest, nearest + 1),
                        right[0],
                        right[1],
                        right[2],
                        all.part(last, end)};
  int size = 0;
  for (const Run& run : runs) size += run.size;
  if (std::ssize(gathered_) < 3 * size) gathered_.resize(3 * size);
  double* const start = gathered_.data();
  for (double* to = start; const Run& run : runs) {
    std::copy_n(run.x, run.size, to);
    std::copy_n(run.weight, run.size, to + size);
    std::copy_n(run.y, run.size, to + 2 * size);
    to += run.size;
  }
  return {start, start + size, start + 2 * size, size};
}

std::vector<LocalValue> LocalRegression::at(std::span<const double> x, Neighbourhood around) const {
  std::vector<LocalValue> values(x.size(), {NAN, NAN, NAN});
  std::vector<int> order = orderOf(x);
  std::erase_if(order, [&](int i) { return std::isinf(x[i]); });
  const auto count = static_cast<int>(order.size());

  // With this many fits in each neighbourhood, the work comes to the budget.
  const double budget = around.gaussian ? 3e7 : 6e7;
  const double density = std::max(budget / std::ssize(cells_.x), around.gaussian ? 200.0 : 60.0);
  const Condensed cells = condensed(count > 20 ? Condensed::mostNodes : 0, around);
  if (count > 0) values[order[0]] = fitAt(x[order[0]], around, cells);
  for (int known = 0; known < count - 1;) {
    const double from = x[order[known]];
    const Window window = windowAt(from, around, -1);
    const int stride = static_cast<int>((window.end - window.first) / density);
    const int ahead = window.nearest + stride;
    const double passing = ahead < std::ssize(cells_.x) ? cells_.x[ahead] : INFINITY;
    const bool isExact = stride == 0 || count <= 1000;
    const double limit = isExact ? from : std::min(passing, from + 2 * window.reach / density);
    int next = known + 1;
    while (next + 1 < count && x[order[next + 1]] <= limit) ++next;
    const double run = x[order[next]] - from;
    values[order[next]] = run > 0 ? fitAt(x[order[next]], around, cells) : values[order[known]];
    for (int i = known + 1; i < next; ++i) {
      values[order[i]] = between(values[order[known]], values[order[next]],
                                 run > 0 ? (x[order[i]] - from) / run : 0);
    }
    known = next;
  }
  return values;
}

double LocalRegression::crossValidation(std::span<const LocalValue> fits,
                                        Neighbourhood around) const {
  double total = 0;
  for (int c = 0; c < std::ssize(fits); ++c) {
    // For a lone point the usual short cut is 0 / 0, and the fit is made without it.
    const bool isLone = fits[c].leverage > 1 - 1e-6;
    const double miss =
        cells_.mean[c] + centre_ -
        (isLone ? fitAt(cells_.x[c], around, condensed(0, around), c) : fits[c]).value;
    total += (cells_.squares[c] + cells_.count[c] * miss * miss) /
             (isLone ? 1 : std::pow(1 - fits[c].leverage, 2));
  }
  return total / size();
}

}  // namespace regression
