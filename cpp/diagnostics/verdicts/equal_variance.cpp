// Works on |standardized residual|, which skewed errors upset far less than its square. It seeks a
// trend along each numeric direction, and differences among bins or levels (Levene, 1960). The
// p-values are multiplied up for the number of tries.

#include <algorithm>
#include <cmath>
#include <numbers>

#include "diagnostics/influence.hpp"
#include "diagnostics/residuals.hpp"
#include "diagnostics/verdicts/checks.hpp"
#include "diagnostics/verdicts/directions.hpp"
#include "messages/wording.hpp"
#include "numeric/distributions.hpp"

namespace regression {
namespace {

constexpr Thresholds thresholds{.doubtfulPValue = 0.07, .doubtfulSize = 0.125, .violatedSize = 0.3};

/// The squared coefficient of variation of |z| is π/2 − 1. A small sample can fall far below that
/// by chance, which would make slight differences look sure.
constexpr double leastDispersion = 0.8 * (std::numbers::pi / 2 - 1);

struct Spread {
  Sign sign = Sign::none;
  double pValue = 1;
  double size = 0;
  std::string seen;
  std::optional<std::string> column;
};

std::string comparedText(double ratio, std::string_view wide, std::string_view narrow) {
  const bool isTold = ratio >= 1.15 && ratio < 100;
  return concat({"The residuals are ",
                 isTold ? concat({"about ", roughly(ratio), " times as"}) : "more", " spread out ",
                 wide, isTold ? " as " : " than ", narrow});
}

Spread trendAlong(const Direction& direction, std::span<const double> sizes,
                  const std::vector<Bin>& bins) {
  if (direction.scores.empty()) return {};
  const auto [slope, statistic, count] = growthOf(direction.scores, sizes, leastDispersion);
  if (count == 0) return {};
  if (!(statistic > 0)) return {Sign::trend};
  const bool rises = slope > 0;
  const double ratio = std::pow(bins.back().mean / bins.front().mean, rises ? 1 : -1);
  return {
      Sign::trend, upperF(statistic, 1, count - 2) / 0.9, std::abs(slope),
      comparedText(ratio, (rises ? "at the high end of " : "at the low end of ") + direction.name,
                   rises ? "at the low end" : "at the high end"),
      direction.column};
}

/// A group's residuals share its estimated mean, so each group counts for one row fewer.
Spread differencesAlong(const Direction& direction, const std::vector<Bin>& bins) {
  std::vector<int> usable;
  double df = 0;
  double total = 0;
  double within = 0;
  for (int b = 0; b < direction.binCount; ++b) {
    if (bins[b].count < 4) continue;
    usable.push_back(b);
    df += bins[b].count - 1;
    total += (bins[b].count - 1) * bins[b].mean;
    within += bins[b].squares;
  }
  if (usable.size() < 2 || total == 0) return {};
  const double centre = total / df;
  double between = 0;
  for (const int b : usable) between += (bins[b].count - 1) * std::pow(bins[b].mean - centre, 2);
  const double dfBins = static_cast<double>(usable.size()) - 1;
  const double noise = std::max(within / df, leastDispersion * centre * centre);
  const auto [narrow, wide] = std::ranges::minmax(usable, {}, [&](int b) { return bins[b].mean; });
  const double ratio = bins[wide].mean / bins[narrow].mean;
  const bool isFactor = !direction.levels.empty();
  return {
      Sign::unevenSpread, upperF(between / dfBins / noise, dfBins, df) / (isFactor ? 1 : 0.1),
      std::sqrt(std::max(between - dfBins * noise, 0.0) / df) / centre,
      isFactor
          ? comparedText(
                ratio, concat({"where ", direction.name, " is ", inQuotes(direction.levels[wide])}),
                "where it is " + inQuotes(direction.levels[narrow]))
          : comparedText(ratio, "in one stretch of " + direction.name, "in another"),
      direction.column};
}

}  // namespace

Assumption checkEqualVariance(const Directions& directions) {
  const Model& sample = directions.sample();
  if (auto unknown = cannotTell(Check::equalVariance, sample)) return *unknown;
  std::vector<double> sizes = standardizedResiduals(sample);
  for (double& size : sizes) size = std::abs(size);
  const int count = directionCount(sample);
  const auto verdictOf = [&](const Spread& spread) {
    return thresholds.verdictOf(spread.pValue * count, spread.size);
  };
  // Of spreads that are about as uneven, a trend is the easiest to see.
  const auto rankOf = [&](const Spread& spread) {
    return std::pair(verdictOf(spread), spread.size * (spread.sign == Sign::trend ? 1.3 : 1));
  };
  Spread clearest;
  bool isTested = count == 0;
  for (int k = 0; k < count; ++k) {
    const Direction& direction = directions.at(k);
    const auto bins = binned(sizes, direction);
    for (const Spread& spread :
         {trendAlong(direction, sizes, bins), differencesAlong(direction, bins)}) {
      if (rankOf(spread) > rankOf(clearest)) clearest = spread;
      isTested |= spread.sign != Sign::none;
    }
  }
  if (!isTested) {
    return {Check::equalVariance, Verdict::unknown, Sign::tooFewRows,
            "Too few rows lie at different values of the predictors to compare their spread."};
  }
  Assumption result{
      .check = Check::equalVariance, .verdict = verdictOf(clearest), .size = clearest.size};
  if (!result.needsALook()) {
    const bool isReal = count > 0 && clearest.pValue * count < thresholds.doubtfulPValue;
    result.sign = isReal ? Sign::slight : Sign::none;
    result.message = isReal
                         ? "A slight change in the residuals’ spread can be detected, but it is "
                           "too small to matter."
                         : "The spread of the residuals changes no more than chance would make it.";
    return result;
  }
  result.sign = clearest.sign;
  result.column = clearest.column;
  result.risks = {Risk::intervals, Risk::predictions};
  result.message = concat({clearest.seen, ", so p-values and intervals ",
                           result.verdict == Verdict::violated ? "cannot be trusted" : "may be off",
                           ", though this alone does not bias the estimates."});
  return result;
}

}  // namespace regression
