#pragma once

// Many samples from a known truth, each fitted by least squares on the same predictors. With the
// design's Q at hand, a sample costs O(np).

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <vector>

#include "simulate/known_truth.hpp"
#include "simulate/sample_lines.hpp"

namespace regression {

struct SamplesQuery {
  /// The true model that the fitted rows were drawn from. Without it, the fit is taken for the
  /// truth.
  std::optional<TrueModel> truth;
  std::optional<Pretence> pretend;
  int count = 1000;
  int shown = 1;                     ///< the sample whose rows are wanted
  std::optional<std::string> along;  ///< the predictor of the lines
};

/// By an exact binomial test, which a sound method fails once in a thousand times.
BOOST_DEFINE_ENUM_CLASS(Coverage, asClaimed, tooLow, tooHigh)

/// Something that each sample estimates, with an interval. For a new value, `sd` and the bins are
/// of the prediction less that value.
struct Estimand {
  std::string term;  ///< of a coefficient
  int row = 0;       ///< from 1, of a mean or a new value
  double truth = 0;  ///< for a new value, its mean

  // For each sample:
  std::vector<double> estimates;
  std::vector<double> low;
  std::vector<double> high;
  std::vector<double> aims;  ///< what the interval should hold: the truth, or the new value
  std::vector<int> misses;   ///< 1 where it does not
  std::vector<int> bins;     ///< the estimate's, which may lie beyond `breaks`

  double mean = 0;
  std::optional<double> sd;
  double claimedSd = 0;  ///< the root mean square of the standard errors
  double coverage = 0;
  double margin = 0;  ///< of the coverage, at 95%, by Agresti and Coull's rule
  Coverage verdict = Coverage::asClaimed;

  std::vector<double> breaks;  ///< they do not depend on `count`
  /// At each break, the samples in a bin if estimates were normal about the truth with `claimedSd`.
  std::vector<double> theory;
};

struct Samples {
  int count = 0;
  double level = 0;
  bool isInReach = true;
  std::vector<Estimand> coefficients;  ///< those that are not aliased
  /// At the rows with the least z, the nearest to 0, and the greatest.
  std::vector<Estimand> means;
  std::vector<Estimand> newValues;
  std::optional<std::string> placedBy;  ///< the predictor that z stands for, if it is fitted
  std::vector<int> rows;                ///< from 1
  std::vector<double> response;         ///< of the sample that is shown
  std::optional<SampleLines> lines;
};

[[nodiscard]] Samples samplesOf(const Model& model, const SamplesQuery& query);

}  // namespace regression
