#include "inference/prediction.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "formula/design_reader.hpp"
#include "inference/coefficients.hpp"
#include "models/offers.hpp"
#include "numeric/distributions.hpp"

namespace regression {
namespace {

/// What to add to each row's fitted value: its offset, or NaN if a factor has no level there.
std::vector<double> additionsOf(const Frame& frame) {
  std::vector<double> additions(frame.rows.size());
  for (int i = 0; frame.offset && i < frame.rows.size(); ++i) additions[i] = frame.offsetAt(i);
  for (const auto& factor : frame.factors) {
    const bool isSound = factor.column.missingCount() == 0 &&
                         std::ranges::count_if(factor.codeOfLevel, [](int code) {
                           return code >= 0;
                         }) == std::ssize(factor.column.levels());
    if (isSound) continue;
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

/// Whether each row breaks a relation that held in all the fitted rows, such as an empty cell.
std::vector<char> aliasBreakers(const Estimate& estimate, const Frame& frame) {
  std::vector<char> breaks(frame.rows.size());
  if (estimate.function || estimate.solution.aliases.empty()) return breaks;
  const int size = estimate.design.size();
  DesignReader<Extended> reader(estimate.design, frame, allColumns(estimate.design),
                                Vector::Zero(size + 1));
  VectorOf<Extended> row(size);
  while (reader.next()) {
    for (int i = 0; i < reader.block().rows(); ++i) {
      for (int k = 0; k < size; ++k) row[k] = reader.block().at(i, k);
      breaks[reader.start() + i] = isEstimable(estimate, row) ? 0 : 1;
    }
  }
  return breaks;
}

/// The fit on the link's scale, for each row of a frame.
struct Linear {
  std::vector<double> estimate;
  std::vector<double> stdError;
  std::vector<double> leverage;
};

Linear linearOn(const Estimate& estimate, const Frame& frame) {
  if (estimate.function) {
    auto [values, errors] = estimate.function->at(frame, true);
    return {std::move(values), std::move(errors), std::vector<double>(frame.rows.size(), NAN)};
  }
  Linear linear{additionsOf(frame)};
  const Projecting depth = estimate.sandwich ? Projecting::leverages : Projecting::lengths;
  project(estimate, frame, depth, [&](int start, const Projected& block) {
    for (int i = 0; i < block.rows(); ++i) {
      linear.estimate[start + i] += estimate.restored(block.fitted(i));
      const double error = estimate.sandwich
                               ? estimate.stdError(whitenedRow(block, i))
                               : estimate.sigma * std::sqrt(std::max(block.leverage(i), 0.0));
      linear.stdError.push_back(estimate.unscaled(error));
      linear.leverage.push_back(block.leverage(i));
    }
  });
  return linear;
}

/// The limits lie these multiples of a standard error from the fit, on the link's scale.
Bands bandsAround(const Linear& linear, const Estimate& estimate, double forMean, double forValue) {
  const double sigma = estimate.hasValueIntervals ? estimate.unscaled(estimate.sigma) : NAN;
  Bands bands{.leverage = linear.leverage};
  for (std::size_t i = 0; i < linear.estimate.size(); ++i) {
    const double centre = linear.estimate[i];
    const double error = linear.stdError[i];
    const double newError = std::hypot(error, sigma);
    bands.estimate.push_back(meanAt(estimate.link, centre));
    bands.stdError.push_back(error * meanSlopeAt(estimate.link, centre));
    bands.confLow.push_back(meanAt(estimate.link, centre - forMean * error));
    bands.confHigh.push_back(meanAt(estimate.link, centre + forMean * error));
    bands.predLow.push_back(centre - forValue * newError);
    bands.predHigh.push_back(centre + forValue * newError);
  }
  return bands;
}

}  // namespace

Bands bandsOf(const Estimate& estimate, const Frame& frame, double level) {
  const double critical = criticalT(level, estimate.dfTests);
  return bandsAround(linearOn(estimate, frame), estimate, critical, critical);
}

std::vector<double> fittedOn(const Estimate& estimate, const Frame& frame) {
  if (estimate.function) return estimate.function->at(frame, false).estimate;
  std::vector<double> fitted = additionsOf(frame);
  const double unit = estimate.unscaled(1);
  const double shift = estimate.solution.shift[estimate.design.size()];
  project(estimate, frame, Projecting::fits, [&](int start, const Projected& block) {
    double* next = &fitted[start];
    for (const double value : std::span(block.values.numbers(0), block.rows()))
      *next++ += (value + shift) * unit;
  });
  if (estimate.link != Link::identity) {
    for (double& value : fitted) value = meanAt(estimate.link, value);
  }
  return fitted;
}

double multiplierOf(const Estimate& estimate, double level, Adjustment adjust, int count,
                    int dimensions) {
  if (adjust == Adjustment::scheffe) {
    return std::sqrt(dimensions * criticalF(level, dimensions, estimate.dfTests));
  }
  const bool shares = adjust == Adjustment::bonferroni && count > 1;
  return criticalT(shares ? 1 - (1 - level) / count : level, estimate.dfTests);
}

Predictions predict(const Model& model, const Table& rows, const PredictOptions& options) {
  const Estimate& estimate = model.estimate();
  const auto columns = predictionColumns(estimate.design, rows);
  const Frame frame = predictionFrame(estimate.design, columns, rows.rowCount());
  const double level = checkedLevel(options.level.value_or(estimate.level));
  if (options.adjust == Adjustment::scheffe) model.require(Offer::linear);
  const int count = frame.rows.size();
  Linear linear = linearOn(estimate, frame);
  Predictions predictions{
      .rowCount = rows.rowCount(),
      .row = frame.rows.numbers(),
      .bands = bandsAround(
          linear, estimate,
          multiplierOf(estimate, level, options.adjust, count, estimate.solution.rank()),
          multiplierOf(estimate, level, options.adjust, count, count))};
  const double edge = estimate.function ? NAN : model.greatestLeverage() * (1 + 1e-8);
  const auto breaks = aliasBreakers(estimate, frame);
  for (int i = 0; i < count; ++i) {
    const bool hidden = linear.leverage[i] > edge || breaks[i] != 0;
    predictions.extrapolation.push_back(std::to_underlying(
        leavesRange(estimate.design, columns, frame.rows[i]) ? Extrapolation::range
        : hidden                                             ? Extrapolation::hidden
                                                             : Extrapolation::none));
  }
  if (estimate.link == Link::identity) return predictions;
  predictions.link = std::move(linear.estimate);
  predictions.linkStdError = std::move(linear.stdError);
  return predictions;
}

}  // namespace regression
