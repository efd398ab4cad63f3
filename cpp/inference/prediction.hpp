#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <vector>

#include "models/model.hpp"

namespace regression {

/// For each row of a frame, in the response's units.
struct Bands {
  std::vector<double> estimate;
  std::vector<double> stdError;  ///< of the mean
  std::vector<double> confLow;
  std::vector<double> confHigh;
  std::vector<double> predLow;  ///< for a new row of weight 1
  std::vector<double> predHigh;
  std::vector<double> leverage;
};

/// NaN where the frame has no level or no finite value.
[[nodiscard]] Bands bandsOf(const Estimate& estimate, const Frame& frame, double level);

/// The estimates alone, at O(p) a row.
[[nodiscard]] std::vector<double> fittedOn(const Estimate& estimate, const Frame& frame);

/// `range`: a number lies beyond those that were fitted. `hidden`: each is within its range, but
/// together they lie outside the cloud of fitted rows.
BOOST_DEFINE_ENUM_CLASS(Extrapolation, none, range, hidden)

/// Everything is undefined for a row with a missing value.
struct Prediction {
  std::optional<double> estimate;
  std::optional<double> stdError;
  std::optional<double> confLow;
  std::optional<double> confHigh;
  std::optional<double> predLow;
  std::optional<double> predHigh;
  std::optional<double> leverage;
  std::optional<Extrapolation> extrapolation;
  std::optional<double> link;  ///< the linear predictor, where that is not the mean
  std::optional<double> linkStdError;
};

/// How intervals are widened so that they all hold at once.
BOOST_DEFINE_ENUM_CLASS(Adjustment, none, bonferroni, scheffe)

/// The multiple of a standard error for `count` intervals that span `dimensions` directions.
[[nodiscard]] double multiplierOf(const Estimate& estimate, double level, Adjustment adjust,
                                  int count, int dimensions);

struct PredictOptions {
  std::optional<double> level;
  Adjustment adjust = Adjustment::none;
};

/// A `Prediction` for each complete row, in parallel arrays, which cross far faster than objects.
struct Predictions {
  int rowCount = 0;
  std::vector<int> row;  ///< from 1
  Bands bands;
  std::vector<int> extrapolation;  ///< a position in `extrapolations`
  std::vector<Extrapolation> extrapolations{Extrapolation::none, Extrapolation::range,
                                            Extrapolation::hidden};
  std::vector<double> link;  ///< this and the next are empty where the link is the identity
  std::vector<double> linkStdError;
};

[[nodiscard]] Predictions predict(const Model& model, const Table& rows,
                                  const PredictOptions& options);

}  // namespace regression
