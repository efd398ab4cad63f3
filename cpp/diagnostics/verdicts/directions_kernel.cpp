#include <algorithm>
#include <cmath>
#include <utility>

#include "diagnostics/residuals.hpp"
#include "diagnostics/verdicts/directions.hpp"
#include "numeric/dense.hpp"
#include "numeric/exponential.hpp"
#include "numeric/moments.hpp"
#include "numeric/order.hpp"
#include "numeric/range.hpp"

namespace regression {

void placeInBins(Direction& direction) {
  const auto& scores = direction.scores;
  const auto n = static_cast<int>(scores.size());
  const int share = n / std::clamp(n / 14, 3, 20);
  direction.bins.resize(n);
  int held = 0;
  int left = n;
  double last = NAN;
  for (const int i : orderOf(scores)) {
    if (held >= share && 2 * left > share && scores[i] != last) {
      ++direction.binCount;
      held = 0;
    }
    direction.bins[i] = direction.binCount;
    last = scores[i];
    ++held;
    --left;
  }
  ++direction.binCount;
}

std::vector<Bin> binned(std::span<const double> values, const Direction& direction) {
  std::vector<Bin> bins(direction.binCount);
  // About each bin's first value, so that equal values have exactly no spread.
  std::vector<double> firsts(bins.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    const double value = values[i];
    if (std::isnan(value)) continue;
    Bin& bin = bins[direction.bins[i]];
    double& first = firsts[direction.bins[i]];
    if (bin.count++ == 0) first = value;
    bin.mean += value - first;
    bin.squares += (value - first) * (value - first);
  }
  for (std::size_t b = 0; b < bins.size(); ++b) {
    const auto [count, total, squares] = bins[b];
    if (count > 0) bins[b] = {count, firsts[b] + total / count, squares - total * total / count};
  }
  return bins;
}

Growth growthOf(std::span<const double> scores, std::span<const double> sizes,
                double leastDispersion) {
  std::vector<double> x(sizes.size());
  std::vector<double> y(sizes.size());
  int count = 0;
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    x[count] = std::clamp(scores[i], -2.5, 2.5);
    y[count] = sizes[i];
    count += !std::isnan(sizes[i]);
  }
  x.resize(count);
  y.resize(count);
  if (const Range range = rangeOf(x); !(range.min < range.max)) return {};
  x = standardScores(std::move(x));
  const double n = count;
  const double plainTotal = sum(y);
  Growth growth{.count = count};
  std::vector<double> levelled = y;
  for (int round = 0; round < 8; ++round) {
    for (int i = 0; round > 0 && i < count; i += 2) {
      const int first = std::min(i, count - 2);
      const Pair power = -growth.slope * pairAt(&x[first]);
      const Pair product = pairAt(&y[first]) * decay(power < 690 ? power : twice(690.0));
      levelled[first] = product[0];
      levelled[first + 1] = product[1];
    }
    const double total = sum(levelled);
    const double squares = dotProduct(levelled.data(), levelled.data(), count);
    const double dispersion = (squares * n * n / (total * total) - n) / (n - 2);
    growth.statistic = 2 * n * std::log(plainTotal / total) / std::max(dispersion, leastDispersion);
    const double step = dotProduct(levelled.data(), x.data(), count) / total;
    if (std::abs(step) < 1e-3) break;
    growth.slope += step;
  }
  return growth;
}

}  // namespace regression
