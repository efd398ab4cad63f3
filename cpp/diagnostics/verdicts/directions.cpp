#include "diagnostics/verdicts/directions.hpp"

#include <algorithm>
#include <cmath>

#include "diagnostics/residuals.hpp"
#include "messages/wording.hpp"
#include "numeric/order.hpp"

namespace regression {
namespace {

Direction directionOf(const Expression& expression) {
  const auto names = namesIn(expression);
  Direction direction{inQuotes(displayText(expression))};
  if (names.size() == 1) direction.column = names[0];
  return direction;
}

/// Equal values share a bin.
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

}  // namespace

int numericDirectionCount(const Model& model) {
  const Design& design = model.design();
  const bool fittedDiffers =
      model.estimate().solution.rank() - design.intercept > 1 || design.offset;
  return static_cast<int>(design.sources.size()) + fittedDiffers;
}

int directionCount(const Model& model) {
  return numericDirectionCount(model) + static_cast<int>(model.design().factors.size());
}

Direction directionAt(const Model& model, int k) {
  const Design& design = model.design();
  if (const int f = k - numericDirectionCount(model); f >= 0) {
    Direction direction = directionOf(design.factors[f].expression);
    direction.levels = design.factors[f].levels;
    direction.bins = levelsAt(model.frame().factors[f], model.rows());
    direction.binCount = static_cast<int>(direction.levels.size());
    return direction;
  }
  const bool isFitted = k == std::ssize(design.sources);
  Direction direction =
      isFitted ? Direction{"the fitted values"} : directionOf(design.sources[k].expression);
  direction.scores =
      standardScores(isFitted ? model.fitted() : numbersAt(model.frame().sources[k], model.rows()));
  placeInBins(direction);
  return direction;
}

std::vector<Bin> binned(std::span<const double> values, const Direction& direction) {
  std::vector<Bin> bins(direction.binCount);
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (std::isnan(values[i])) continue;
    Bin& bin = bins[direction.bins[i]];
    const double deviation = values[i] - bin.mean;
    bin.mean += deviation / ++bin.count;
    bin.squares += deviation * (values[i] - bin.mean);
  }
  return bins;
}

}  // namespace regression
