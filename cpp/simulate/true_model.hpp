#pragma once

// A model that is known to be true, and the seeded samples that it gives.

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <vector>

#include "simulate/errors.hpp"
#include "table/table.hpp"

namespace regression {

/// With `even`, the first predictor rises in equal steps from row to row, as time does.
BOOST_DEFINE_ENUM_CLASS(PredictorLayout, normal, uniform, even)

/// z, below, is the first predictor less its mean, over its spread.
struct TrueModel {
  int seed = 1;
  /// Samples of one seed have the same predictors, and errors of their own.
  int sample = 1;
  int n = 30;

  std::string response = "y";
  std::vector<std::string> predictors;  ///< x, or x1, x2, …, if they are left out
  double intercept = 2;
  std::vector<double> slopes = {0.5};  ///< one for each predictor
  /// These two repeat their last value for the predictors that are left.
  std::vector<double> means = {5};
  std::vector<double> spreads = {2};
  double collinearity = 0;  ///< the correlation of every pair of predictors
  PredictorLayout layout = PredictorLayout::normal;
  std::optional<int> decimals;  ///< to which the predictors are rounded

  /// With shifts, the rows go to that many groups in turn, each with its shift of the response.
  std::vector<double> shifts;
  std::string group = "group";
  std::vector<std::string> levels;  ///< A, B, …, if they are left out
  /// What each group adds to the first predictor's slope, and to its mean.
  std::vector<double> slopeShifts;
  std::vector<double> meanShifts;

  double curvature = 0;  ///< times z² − 1, added to the mean
  double sd = 1;         ///< this and the next four are an `ErrorModel`
  ErrorLaw law = ErrorLaw::normal;
  double unequal = 0;
  double autocorrelation = 0;
  double outliers = 0;

  /// Adds the columns `true_mean` and `error`, which sum to the response.
  bool truthColumns = false;
};

/// What all the samples of one seed share.
struct Population {
  std::vector<Column> predictors;  ///< the numeric ones, and then the group
  std::vector<double> straight;    ///< each row's mean, but for the curvature
  std::vector<double> places;      ///< each row's z
  ErrorModel errors;
};

[[nodiscard]] inline double bend(double place) { return place * place - 1; }

[[nodiscard]] Population populationOf(const TrueModel& truth);

[[nodiscard]] Table simulatedTable(const TrueModel& truth);

}  // namespace regression
