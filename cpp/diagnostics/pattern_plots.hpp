#pragma once

// Plots in which a sound model leaves no pattern.

#include <optional>
#include <string>
#include <vector>

#include "diagnostics/durbin_watson.hpp"
#include "diagnostics/scatter.hpp"

namespace regression {

struct PatternQuery {
  /// Any column of the table, in place of the fitted values. One with few values makes groups.
  std::optional<std::string> against;
};

/// The weighted residuals.
[[nodiscard]] Scatter residualPlotOf(const Model& model, const PatternQuery& query);

/// √|standardized residual|.
[[nodiscard]] Scatter spreadPlotOf(const Model& model, const PatternQuery& query);

/// The smooths of those two against the fitted values, without their points.
struct ResidualSmooths {
  Smooth residual;
  Smooth scaleLocation;
};

[[nodiscard]] ResidualSmooths smoothsOf(const Model& model);

/// The weighted residuals against time or row number, in that order.
[[nodiscard]] Scatter sequencePlotOf(const Model& model, const SequenceQuery& query);

/// Each weighted residual against the one before it.
[[nodiscard]] Scatter lagPlotOf(const Model& model, const SequenceQuery& query);

struct LowessQuery {
  double span = 2.0 / 3;
  int iterations = 3;
};

struct Curve {
  std::vector<double> x;
  std::vector<double> y;
};

/// Of the weighted residuals at each sorted fitted value. Past 5,000 rows it interpolates between
/// local lines a hundredth of the range apart, as R does by default.
[[nodiscard]] Curve lowessOf(const Model& model, const LowessQuery& query);

}  // namespace regression
