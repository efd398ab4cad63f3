#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "numeric/order.hpp"
#include "numeric/range.hpp"

namespace regression {
namespace {

constexpr std::size_t fewValues = 96;
constexpr int digitBits = 10;
constexpr int digits = 1 << digitBits;

struct Keyed {
  int key = 0;
  int position = 0;
};

/// A radix sort by the lowest `passes` digits, which keeps ties in their order.
void sortByKey(std::vector<Keyed>& items, int passes) {
  std::vector<Keyed> sorted(items.size());
  for (int shift = 0; shift < passes * digitBits; shift += digitBits) {
    std::array<int, digits> next{};
    for (const Keyed item : items) ++next[item.key >> shift & (digits - 1)];
    for (int before = 0; int& count : next) count = std::exchange(before, before + count);
    for (const Keyed item : items) sorted[next[item.key >> shift & (digits - 1)]++] = item;
    items.swap(sorted);
  }
}

void sortPositions(const double* values, std::span<int> positions, const Range& range);

void sortRun(const double* values, std::span<int> positions) {
  Range range{INFINITY, -INFINITY};
  for (const int i : positions)
    range = {std::min(range.min, values[i]), std::max(range.max, values[i])};
  sortPositions(values, positions, range);
}

/// Sorts rising positions by their cell on a fine ruler, and then those that share a cell.
void sortPositions(const double* values, std::span<int> positions, const Range& range) {
  if (range.min == range.max) return;
  const int passes = positions.size() < 50'000 ? 2 : 3;
  const Ruler ruler(range, 1 << (passes * digitBits));
  if (positions.size() < fewValues || !ruler.isUsable()) {
    std::sort(positions.begin(), positions.end(), [&](int a, int b) {
      return values[a] < values[b] || (values[a] == values[b] && a < b);
    });
    return;
  }
  std::vector<Keyed> items(positions.size());
  for (std::size_t i = 0; i < items.size(); ++i) {
    items[i] = {ruler.cellOf(values[positions[i]]), positions[i]};
  }
  sortByKey(items, passes);
  for (std::size_t start = 0, i = 0; i < items.size(); ++i) {
    positions[i] = items[i].position;
    if (i + 1 < items.size() && items[i + 1].key == items[i].key) continue;
    if (i > start) sortRun(values, positions.subspan(start, i + 1 - start));
    start = i + 1;
  }
}

}  // namespace

std::vector<int> orderOf(std::span<const double> values) {
  std::vector<int> order(values.size());
  std::size_t count = 0;
  for (int i = 0; i < std::ssize(values); ++i) {
    order[count] = i;
    count += !std::isnan(values[i]);
  }
  order.resize(count);
  sortPositions(values.data(), order, rangeOf(values));
  return order;
}

std::vector<int> farthestOf(std::span<const double> values, int count) {
  std::vector<int> farthest;
  double bar = -1;
  const auto prune = [&] {
    std::vector<double> keys = valuesAt(values, farthest);
    for (double& key : keys) key = -std::abs(key);
    std::vector<int> kept = orderOf(keys);
    if (std::ssize(kept) >= count) {
      kept.resize(count);
      bar = -keys[kept.back()];
    }
    for (int& i : kept) i = farthest[i];
    farthest = std::move(kept);
  };
  if (count <= 0) return farthest;
  // Values that come in rising order all pass the bar, so they are sorted in batches.
  for (int i = 0; i < std::ssize(values); ++i) {
    if (!(std::abs(values[i]) > bar)) continue;
    farthest.push_back(i);
    if (std::ssize(farthest) / 2 > count + 128) prune();
  }
  prune();
  return farthest;
}

std::vector<double> valuesAt(std::span<const double> values, std::span<const int> positions) {
  std::vector<double> chosen(positions.size());
  std::ranges::transform(positions, chosen.begin(), [&](int i) { return values[i]; });
  return chosen;
}

}  // namespace regression
