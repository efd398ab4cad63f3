#include "diagnostics/verdicts/directions.hpp"

#include <algorithm>

#include "diagnostics/residuals.hpp"
#include "messages/wording.hpp"

namespace regression {
namespace {

Direction directionOf(const Expression& expression) {
  const auto names = namesIn(expression);
  Direction direction{inQuotes(displayText(expression))};
  if (names.size() == 1) direction.column = names[0];
  return direction;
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

const Direction& Directions::at(int k) const {
  Direction& direction = kept_[std::min(k, mostKept)];
  if (k >= mostKept || direction.bins.empty()) direction = directionAt(sample_, k);
  return direction;
}

}  // namespace regression
