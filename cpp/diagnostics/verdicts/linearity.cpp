// Along each numeric direction it tries a square (Tukey, 1949), a square and a cube, and a mean for
// each bin. The p-values are multiplied up for the number of tries.

#include <algorithm>
#include <cmath>

#include "diagnostics/auxiliary.hpp"
#include "diagnostics/residuals.hpp"
#include "diagnostics/verdicts/checks.hpp"
#include "diagnostics/verdicts/directions.hpp"
#include "messages/wording.hpp"
#include "numeric/order.hpp"

namespace regression {
namespace {

constexpr Thresholds thresholds{
    .doubtfulPValue = 0.035, .doubtfulSize = 0.015, .violatedSize = 0.08};
constexpr int mostPolynomials = 16;

struct Pattern {
  int direction = 0;
  Sign sign = Sign::none;
  double pValue = 1;
  double size = 0;
};

/// `share` is this kind of pattern's part of the error rate.
Pattern patternOf(int direction, Sign sign, const Test& test, double share) {
  const double excess = *test.df * (*test.statistic - 1);
  const double size = std::isinf(excess) ? 1 : excess / (excess + *test.df + *test.dfDenominator);
  return {direction, sign, *test.pValue / share, std::max(size, 0.0)};
}

/// The residuals are already level along the design, which makes this test a cautious one.
Pattern binPattern(const Directions& directions, int k, std::span<const double> residuals) {
  const Direction& direction = directions.at(k);
  const int df = directions.sample().estimate().dfResidual;
  double within = 0;
  for (const Bin& bin : binned(residuals, direction)) within += bin.squares;
  const int dfBins = direction.binCount - 1;
  if (dfBins < 2 || 2 * dfBins > df) return {k};
  return patternOf(k, Sign::wave, extensionTest(df, within, dfBins, df - dfBins), 0.15);
}

std::vector<Pattern> polynomialPatterns(const Directions& directions,
                                        const std::vector<int>& chosen,
                                        std::span<const double> residuals) {
  const Model& model = directions.sample();
  std::vector<std::vector<double>> scores;
  scores.reserve(chosen.size());
  for (const int k : chosen) scores.push_back(directions.at(k).scores);
  const int added = 2 * static_cast<int>(chosen.size());
  Elimination base =
      auxiliaryRegression(model, DesignUse::weighted, added + 1, [&](const AuxiliaryRow& row) {
        auto cell = row.added.begin();
        for (const auto& all : scores) {
          const double z = all[row.position];
          *cell++ = row.rootWeight * z * z;
          *cell++ = row.rootWeight * z * z * z;
        }
        *cell = residuals[row.position];
      });
  int column = model.estimate().solution.rank();
  base.take(0, column);
  std::vector<Pattern> patterns;
  for (const int k : chosen) {
    Elimination sums = base;
    int df = 0;
    for (const double share : {0.65, 0.2}) {
      if (sums.take(column++, 1) == 0) continue;
      ++df;
      const Test test = extensionTest(base.residualSum(), sums.residualSum(), df,
                                      model.estimate().dfResidual - df);
      patterns.push_back(patternOf(k, Sign::bend, test, share));
    }
  }
  return patterns;
}

Assumption nothingToBend(const Model& model) {
  if (model.design().factors.empty() && std::ranges::contains(model.leverages(), 1.0)) {
    return {Check::linearity, Verdict::unknown, Sign::tooFewRows,
            "The predictors take too few different values to show whether the trend is straight."};
  }
  return {Check::linearity, Verdict::fine, Sign::none,
          model.design().terms.empty()
              ? "The model has no predictor, so there is no line that could bend."
              : "The model gives each group its own mean, so there is no line that could bend."};
}

}  // namespace

Assumption checkLinearity(const Directions& directions) {
  const Model& sample = directions.sample();
  if (auto unknown = cannotTell(Check::linearity, sample)) return *unknown;
  const int count = numericDirectionCount(sample);
  const auto residuals = scaledResiduals(sample);
  std::vector<Pattern> patterns;
  std::vector<double> promise;
  for (int k = 0; k < count; ++k) {
    patterns.push_back(binPattern(directions, k, residuals));
    promise.push_back(patterns.back().size);
  }
  const auto bends =
      polynomialPatterns(directions, farthestOf(promise, mostPolynomials), residuals);
  if (bends.empty()) return nothingToBend(sample);
  patterns.append_range(bends);

  // The fitted values, whose plot everyone sees, keep two fifths of the error rate.
  const auto isFitted = [&](const Pattern& pattern) {
    return pattern.direction == std::ssize(sample.design().sources);
  };
  const auto pValueOf = [&](const Pattern& pattern) {
    return pattern.pValue * (count < 3 ? count : isFitted(pattern) ? 2.5 : (count - 1) / 0.6);
  };
  // Of patterns that are about as clear, a predictor's bend is the easiest to see and to mend.
  const auto verdictOf = [&](const Pattern& pattern) {
    return thresholds.verdictOf(pValueOf(pattern), pattern.size);
  };
  const auto rankOf = [&](const Pattern& pattern) {
    return std::pair(verdictOf(pattern), pattern.size * (isFitted(pattern) ? 0.8 : 1) *
                                             (pattern.sign == Sign::wave ? 0.7 : 1));
  };
  const Pattern clearest = std::ranges::max(patterns, {}, rankOf);
  Assumption result{
      .check = Check::linearity, .verdict = verdictOf(clearest), .size = clearest.size};
  if (!result.needsALook()) {
    const bool isReal = pValueOf(clearest) < thresholds.doubtfulPValue;
    result.sign = isReal ? Sign::slight : Sign::none;
    result.message = isReal ? "With this many rows a faint curve can be detected, but it is too "
                              "small to matter."
                            : "The residuals show no more of a curve than chance would give.";
    return result;
  }
  const Direction& direction = directions.at(clearest.direction);
  const bool isClear = result.verdict == Verdict::violated;
  result.sign = clearest.sign;
  result.column = direction.column;
  result.risks = {Risk::estimates, Risk::predictions};
  result.message = concat({"The residuals ", isClear ? "" : "seem to ",
                           clearest.sign == Sign::wave ? "rise and fall" : "curve", " along ",
                           direction.name, ", so the estimates ", isClear ? "" : "may ",
                           "misdescribe the trend, and predictions ", isClear ? "" : "may ",
                           "run too high in some places and too low in others."});
  return result;
}

}  // namespace regression
