#include <algorithm>
#include <cmath>
#include <utility>

#include "numeric/order.hpp"

namespace regression {

std::vector<int> orderOf(std::span<const double> values) {
  std::vector<std::pair<double, int>> ranked;
  ranked.reserve(values.size());
  for (int i = 0; i < std::ssize(values); ++i) {
    if (!std::isnan(values[i])) ranked.emplace_back(values[i], i);
  }
  std::sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) {
    return a.first < b.first || (a.first == b.first && a.second < b.second);
  });
  std::vector<int> order(ranked.size());
  std::ranges::transform(ranked, order.begin(), &std::pair<double, int>::second);
  return order;
}

std::vector<int> farthestOf(std::span<const double> values, int count) {
  std::vector<int> farthest;
  const auto isFarther = [&](int a, int b) { return std::abs(values[a]) > std::abs(values[b]); };
  for (int i = 0; i < std::ssize(values) && count > 0; ++i) {
    if (std::isnan(values[i])) continue;
    if (std::ssize(farthest) == count) {
      if (!isFarther(i, farthest.back())) continue;
      farthest.pop_back();
    }
    farthest.insert(std::ranges::upper_bound(farthest, i, isFarther), i);
  }
  return farthest;
}

std::vector<double> valuesAt(std::span<const double> values, std::span<const int> positions) {
  std::vector<double> chosen(positions.size());
  std::ranges::transform(positions, chosen.begin(), [&](int i) { return values[i]; });
  return chosen;
}

}  // namespace regression
