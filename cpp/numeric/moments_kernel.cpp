#include <algorithm>
#include <array>
#include <cmath>

#include "numeric/extended.hpp"
#include "numeric/moments.hpp"
#include "numeric/range.hpp"

namespace regression {
namespace {

/// Σ term(load), where `load(values)` gives two of them at a time. Short runs are summed in double,
/// and their totals in extended precision.
template <class Term>
double sumOf(std::size_t count, Term term) {
  constexpr std::size_t run = 64;
  const std::size_t even = count / 2 * 2;
  Twofold<Pair> total;
  for (std::size_t start = 0; start < even; start += run) {
    Pair part{};
#pragma clang loop unroll(disable)
    for (std::size_t i = start; i < std::min(even, start + run); i += 2) {
      part += term([&](std::span<const double> values) { return pairAt(&values[i]); });
    }
    total += part;
  }
  const auto last = [](std::span<const double> values) { return values.back(); };
  return (lane(total, 0) + lane(total, 1) + (even < count ? term(last) : 0)).high;
}

/// Keeps only the values that lie near those of the given ranks, and changes the ranks to suit.
void narrow(std::vector<double>& values, std::vector<int>& ranks) {
  constexpr int cells = 2048;
  if (values.size() < cells) return;
  const Range range = rangeOf(values);
  const Ruler ruler(range, cells);
  if (!ruler.isUsable() || range.missing > 0) return;
  std::array<int, cells> counts{};
  for (const double x : values) ++counts[ruler.cellOf(x)];
  std::array<bool, cells> isKept{};
  for (int cell = 0, keptBefore = 0; cell < cells; ++cell) {
    const int count = counts[cell];
    for (const int rank : ranks)
      isKept[cell] |= rank + 1 >= keptBefore && rank < keptBefore + count;
    if (isKept[cell]) {
      keptBefore += count;
      continue;
    }
    for (int& rank : ranks) rank -= rank >= keptBefore ? count : 0;
  }
  std::size_t kept = 0;
  for (const double x : values) {
    values[kept] = x;
    kept += isKept[ruler.cellOf(x)];
  }
  values.resize(kept);
}

}  // namespace

Range rangeOf(std::span<const double> values) {
  Pair least = twice(INFINITY);
  Pair greatest = -least;
  decltype(least < greatest) missing{};
  const auto take = [&](Pair x) {
    least = x < least ? x : least;
    greatest = greatest < x ? x : greatest;
  };
#pragma clang loop unroll(disable)
  for (std::size_t i = 0; i + 1 < values.size(); i += 2) {
    const Pair x = pairAt(&values[i]);
    take(x);
    missing -= x != x;
  }
  if (values.size() % 2 == 1) {
    take(twice(values.back()));
    missing[0] += std::isnan(values.back());
  }
  return {std::min(least[0], least[1]), std::max(greatest[0], greatest[1]),
          static_cast<int>(missing[0] + missing[1])};
}

double sum(std::span<const double> values) {
  return sumOf(values.size(), [&](auto load) { return load(values); });
}

double mean(std::span<const double> values) {
  const auto n = static_cast<double>(values.size());
  const double rough = sum(values) / n;
  return rough + sumOf(values.size(), [&](auto load) { return load(values) - rough; }) / n;
}

double spreadAbout(std::span<const double> values, double centre) {
  const Range range = rangeOf(values);
  const double unit =
      std::ldexp(1.0, -scaleExponent(std::max(range.max - centre, centre - range.min)));
  const double squares = sumOf(values.size(), [&](auto load) {
    const auto deviation = (load(values) - centre) * unit;
    return deviation * deviation;
  });
  return std::sqrt(squares / (static_cast<double>(values.size()) - 1)) / unit;
}

double standardDeviation(std::span<const double> values) {
  return spreadAbout(values, mean(values));
}

double correlation(std::span<const double> x, std::span<const double> y) {
  const double xMean = mean(x);
  const double yMean = mean(y);
  const double xUnit = 1 / spreadAbout(x, xMean);
  const double yUnit = 1 / spreadAbout(y, yMean);
  const double products = sumOf(
      x.size(), [&](auto load) { return (load(x) - xMean) * xUnit * ((load(y) - yMean) * yUnit); });
  return std::clamp(products / (static_cast<double>(x.size()) - 1), -1.0, 1.0);
}

std::vector<double> quantiles(std::vector<double> values, std::span<const double> probabilities) {
  std::vector<double> results(probabilities.size(), NAN);
  if (values.empty()) return results;
  const auto last = static_cast<double>(values.size() - 1);
  std::vector<int> ranks(results.size());
  for (std::size_t i = 0; i < ranks.size(); ++i)
    ranks[i] = static_cast<int>(last * probabilities[i]);
  narrow(values, ranks);
  for (std::size_t i = 0; i < results.size(); ++i) {
    const double fraction = last * probabilities[i] - std::floor(last * probabilities[i]);
    const auto below = values.begin() + ranks[i];
    std::nth_element(values.begin(), below, values.end());
    const double above = fraction > 0 ? *std::min_element(below + 1, values.end()) : *below;
    results[i] = above == *below ? above : (1 - fraction) * *below + fraction * above;
  }
  return results;
}

std::vector<double> distinctValues(std::span<const double> values, int most) {
  std::vector<double> seen;
  for (const double x : values) {
    const auto place = std::ranges::lower_bound(seen, x);
    if (place != seen.end() && !(x < *place)) continue;
    seen.insert(place, x);
    if (std::ssize(seen) > most) break;
  }
  return seen;
}

int scaleExponent(double magnitude) {
  constexpr int widest = 1020;
  return magnitude > 0 ? std::clamp(std::ilogb(magnitude), -widest, widest) + 1 : 0;
}

}  // namespace regression
