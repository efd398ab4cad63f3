#pragma once

// The six checks, without their remedies. Those that take a `sample` need a model whose rows all
// have weight, and sort it once for each predictor, so large data is thinned for them.

#include <optional>
#include <string>

#include "diagnostics/verdicts/assumption.hpp"
#include "diagnostics/verdicts/directions.hpp"

namespace regression {

/// Its size is the share of the residual variance that the clearest curve accounts for.
[[nodiscard]] Assumption checkLinearity(const Directions& directions);

/// Its size is the coefficient of variation of the residuals' spread.
[[nodiscard]] Assumption checkEqualVariance(const Directions& directions);

/// Its size is 1 − W, which is how far the quantile plot is from straight.
[[nodiscard]] Assumption checkNormality(const Model& sample);

/// In the order of `time`, or of the rows. Its size is the telling autocorrelation.
[[nodiscard]] Assumption checkIndependence(const Model& model,
                                           const std::optional<std::string>& time);

/// Within the groups of the column `cluster`. Its size is the share by which their correlation
/// raises the variance of a mean.
[[nodiscard]] Assumption checkClusters(const Model& model, const std::string& cluster);

/// Its size is Cook's distance, and at most 100.
[[nodiscard]] Assumption checkInfluence(const Model& model);

/// Its size is the greatest variance inflation among distinct predictors.
[[nodiscard]] Assumption checkCollinearity(const Model& model);

}  // namespace regression
