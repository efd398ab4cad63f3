#pragma once

// Tests of the shape of the weighted residuals.

#include <optional>
#include <span>
#include <string>

#include "diagnostics/residuals.hpp"

namespace regression {

/// Royston's p-value was fitted on samples up to this size.
inline constexpr int mostShapiroWilkRows = 5000;

/// W and its p-value by Royston (1992, 1995), for three or more values that are not all equal.
[[nodiscard]] Test shapiroWilk(std::span<const double> values);

[[nodiscard]] Test shapiroWilkOf(const Model& model);

/// Jarque and Bera (1980), from moments with divisor n.
struct JarqueBera {
  std::optional<double> statistic;
  std::optional<double> df;
  std::optional<double> pValue;
  std::optional<double> skewness;
  std::optional<double> kurtosis;  ///< 3 for a normal distribution
  std::optional<std::string> withheld;
};

/// Moments are taken about zero, which is the mean that the model claims for its errors.
[[nodiscard]] JarqueBera jarqueBera(std::span<const double> values);

[[nodiscard]] JarqueBera jarqueBeraOf(const Model& model);

}  // namespace regression
