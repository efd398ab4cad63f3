#include "inference/worked_example.hpp"
#include "inference/working.hpp"

#include <cmath>

namespace regression {
namespace {

double centreOf(const Estimate& estimate) {
  if (!estimate.design.intercept) return 0;
  return estimate.restored(estimate.solution.effects[0] / estimate.solution.factor(0, 0).high);
}

LineWorking lineOf(const Model& model, const Working& shown) {
  const Estimate& estimate = model.estimate();
  const Solution& solution = estimate.solution;
  const int exponent = model.design().exponentOf(1);
  const double lengthX = std::ldexp(solution.factor(1, 1).high, exponent);
  const double explained = estimate.unscaled(solution.effects[1]);
  const double lengthY = std::sqrt(model.fit().sumsOfSquares.total);
  const Extended meanX = solution.factor(0, 1) / solution.factor(0, 0) + solution.shift[1];
  LineWorking line{.deviations = Matrix(shown.y.size(), 5),
                   .totalWeight = (solution.factor(0, 0) * solution.factor(0, 0)).high,
                   .meanX = std::ldexp(meanX.high, exponent),
                   .meanY = centreOf(estimate),
                   .sxx = lengthX * lengthX,
                   .syy = model.fit().sumsOfSquares.total,
                   .sxy = lengthY > 0 ? lengthX * explained : 0,
                   .sdX = lengthX / std::sqrt(estimate.n - 1),
                   .sdY = lengthY / std::sqrt(estimate.n - 1),
                   .r = defined(lengthY > 0 ? explained / lengthY : NAN),
                   .slopeError = defined(estimate.unscaled(estimate.sigma) / lengthX)};
  if (!shown.weights) line.totalWeight = estimate.n;
  line.sumX = line.totalWeight * line.meanX;
  line.sumY = line.totalWeight * line.meanY;
  // A value that equals the mean should not show the mean's rounding.
  const auto deviation = [](double value, double mean, double spread) {
    return std::abs(value - mean) > 1e-15 * (std::abs(mean) + spread) ? value - mean : 0;
  };
  const double root = std::sqrt(line.totalWeight);
  for (int i = 0; i < shown.y.size(); ++i) {
    const double w = shown.weights ? (*shown.weights)[i] : 1;
    const double dx = deviation(shown.x(i, 1), line.meanX, lengthX / root);
    const double dy = deviation(shown.y[i], line.meanY, lengthY / root);
    int k = 0;
    for (const double cell : {dx, dy, w * dx * dx, w * dy * dy, w * dx * dy}) {
      line.deviations(i, k++) = cell;
    }
  }
  return line;
}

}  // namespace

Working workingOf(const Model& model, const WorkingQuery& query) {
  if (query.rows < 1 || query.rows > 1000) {
    refuse("invalidOption", "“rows” must be from 1 to 1,000.");
  }
  const Design& design = model.design();
  std::vector<int> rows;
  for (int i = 0; i < query.rows && i < model.rows().size(); ++i) rows.push_back(model.rows()[i]);
  Frame first = model.frame();
  first.rows = Rows(rows);
  Working shown{first.rows.numbers(), shownRows(design, first), Vector(first.rows.size())};
  if (first.weights) shown.weights = numbersAt(*first.weights, first.rows);
  for (int i = 0; i < first.rows.size(); ++i) {
    shown.y[i] = first.responseAt(i) - first.offsetAt(i);
  }
  const bool isLine = design.intercept && design.size() == 2;
  if (isLine && model.estimate().solution.aliases.empty()) shown.line = lineOf(model, shown);
  return shown;
}

Partition partitionOf(const Model& model) {
  const Frame& frame = model.frame();
  Partition partition{.row = model.rows().numbers(),
                      .y = numbersAt(*frame.response, frame.rows),
                      .fitted = model.fitted(),
                      .centre = centreOf(model.estimate())};
  for (int i = 0; frame.offset && i < frame.rows.size(); ++i) {
    partition.y[i] -= frame.offsetAt(i);
    partition.fitted[i] -= frame.offsetAt(i);
  }
  if (model.predictors().size() == 1 && model.predictors()[0].kind() == ColumnKind::number) {
    partition.x = numbersAt(model.predictors()[0], frame.rows);
  }
  return partition;
}

}  // namespace regression
