#include "inference/prediction.hpp"

#include <algorithm>
#include <cmath>

#include "formula/design_reader.hpp"
#include "inference/coefficients.hpp"
#include "numeric/distributions.hpp"

namespace regression {
namespace {

/// What to add to each row's fitted value: its offset, or NaN if a factor has no level there.
std::vector<double> additionsOf(const Frame& frame) {
  std::vector<double> additions(frame.rows.size());
  for (int i = 0; frame.offset && i < frame.rows.size(); ++i) additions[i] = frame.offsetAt(i);
  for (const auto& factor : frame.factors) {
    for (int i = 0; const int level : levelsAt(factor, frame.rows))
      additions[i++] += level < 0 ? NAN : 0;
  }
  return additions;
}

bool leavesRange(const Design& design, Columns columns, int row) {
  for (std::size_t p = 0; p < columns.size(); ++p) {
    const Predictor& predictor = design.predictors[p];
    if (!predictor.levels.empty() || !columns[p].isNumeric()) continue;
    const double x = columns[p].numbers()[row];
    if (x < predictor.range.min || x > predictor.range.max) return true;
  }
  return false;
}

/// Whether a row breaks a relation that held in all the fitted rows, such as an empty cell.
bool breaksAlias(const Estimate& estimate, Frame frame, int row) {
  frame.rows = Rows(std::vector{row});
  return !isEstimable(estimate, designRows(estimate.design, frame).col(0));
}

/// The greatest ‖q‖² among the fitted rows.
double greatestLeverage(const Model& model) {
  double greatest = 0;
  for (int i = 0; const double leverage : model.leverages()) {
    const double weight = model.frame().weightAt(i++);
    if (weight > 0) greatest = std::max(greatest, leverage / weight);
  }
  return greatest;
}

}  // namespace

Bands bandsOf(const Estimate& estimate, const Frame& frame, double level) {
  const double critical = criticalT(level, estimate.dfResidual);
  const double sigma = estimate.unscaled(estimate.sigma);
  const auto additions = additionsOf(frame);
  Bands bands;
  project(estimate, frame, Projecting::leverages, [&](int start, const Projected& block) {
    for (int i = 0; i < block.rows(); ++i) {
      const double mean = estimate.restored(block.fitted(i)) + additions[start + i];
      const double error = estimate.unscaled(estimate.stdError(whitenedRow(block, i)));
      const double newError = std::hypot(error, sigma);
      bands.estimate.push_back(mean);
      bands.stdError.push_back(error);
      bands.confLow.push_back(mean - critical * error);
      bands.confHigh.push_back(mean + critical * error);
      bands.predLow.push_back(mean - critical * newError);
      bands.predHigh.push_back(mean + critical * newError);
      bands.leverage.push_back(block.leverage(i));
    }
  });
  return bands;
}

std::vector<double> fittedOn(const Estimate& estimate, const Frame& frame) {
  std::vector<double> fitted = additionsOf(frame);
  const double unit = estimate.unscaled(1);
  const double shift = estimate.solution.shift[estimate.design.size()];
  project(estimate, frame, Projecting::fits, [&](int start, const Projected& block) {
    for (int i = 0; i < block.rows(); ++i) fitted[start + i] += (block.fitted(i) + shift) * unit;
  });
  return fitted;
}

Predictions predict(const Model& model, const Table& rows, const PredictOptions& options) {
  const Estimate& estimate = model.estimate();
  const auto columns = predictionColumns(estimate.design, rows);
  const Frame frame = predictionFrame(estimate.design, columns, rows.rowCount());
  const Bands bands =
      bandsOf(estimate, frame, checkedLevel(options.level.value_or(estimate.level)));
  const double edge = greatestLeverage(model) * (1 + 1e-8);

  Predictions predictions{std::vector<Prediction>(rows.rowCount())};
  for (int i = 0; i < frame.rows.size(); ++i) {
    const int row = frame.rows[i];
    const bool hidden = bands.leverage[i] > edge ||
                        (!estimate.solution.aliases.empty() && breaksAlias(estimate, frame, row));
    predictions.table[row] = {defined(bands.estimate[i]),
                              defined(bands.stdError[i]),
                              defined(bands.confLow[i]),
                              defined(bands.confHigh[i]),
                              defined(bands.predLow[i]),
                              defined(bands.predHigh[i]),
                              defined(bands.leverage[i]),
                              leavesRange(estimate.design, columns, row) ? Extrapolation::range
                              : hidden                                   ? Extrapolation::hidden
                                                                         : Extrapolation::none};
  }
  return predictions;
}

}  // namespace regression
