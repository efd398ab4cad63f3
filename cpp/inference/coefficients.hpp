#pragma once

#include <optional>
#include <string>
#include <vector>

#include "models/estimate.hpp"
#include "numeric/contrast.hpp"

namespace regression {

/// An aliased column has only its name, and an exact fit has no tests.
struct Coefficient {
  std::string term;
  std::optional<double> estimate;
  std::optional<double> stdError;
  std::optional<double> statistic;
  std::optional<double> pValue;
  std::optional<double> confLow;
  std::optional<double> confHigh;
  std::optional<std::string> response;  ///< whose it is, if there are several
};

[[nodiscard]] std::vector<Coefficient> coefficientsOf(const Estimate& estimate);

/// The covariance of the coefficients, with NaN for aliased ones.
[[nodiscard]] Matrix covarianceOf(const Estimate& estimate);

/// (XᵀWX)⁻¹, with NaN for aliased columns.
[[nodiscard]] Matrix unscaledCovarianceOf(const Estimate& estimate);

/// T, whose row k turns a whitened vector into kept coefficient k, in scaled units: R⁻¹ with the
/// shifts undone in the intercept's row.
[[nodiscard]] Matrix unwhitening(const Estimate& estimate);

/// A linear combination of the coefficients, in the response's units.
struct Combination {
  double estimate = 0;
  double stdError = 0;
};

/// Whether the data settles lᵀb: whether l obeys the relations that made columns aliased.
/// `weights` is l, as a scaled and unshifted design row.
[[nodiscard]] bool isEstimable(const Estimate& estimate, const VectorOf<Extended>& weights);

[[nodiscard]] Combination combine(const Estimate& estimate, const VectorOf<Extended>& weights);

}  // namespace regression
