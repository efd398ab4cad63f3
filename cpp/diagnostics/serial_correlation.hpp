#pragma once

// Correlation of the weighted residuals with those before them.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "diagnostics/residuals.hpp"

namespace regression {

struct LagQuery {
  std::optional<int> lag;           ///< the greatest; each function has its own default
  std::optional<std::string> time;  ///< the column that orders the rows, in place of row order
};

/// n R² of the residuals on the design and their own lags, with zeros before the first row.
/// Breusch (1978) and Godfrey (1978). The lag is 1 by default.
[[nodiscard]] Test breuschGodfreyOf(const Model& model, const LagQuery& query);

/// Ljung and Box (1978), from the autocorrelations of `n` values.
[[nodiscard]] Test ljungBox(std::span<const double> autocorrelations, int n);

/// The lag is the lesser of 10 and n / 5 by default.
[[nodiscard]] Test ljungBoxOf(const Model& model, const LagQuery& query);

/// From lag 1 to `lags`, about the mean and with divisor n.
[[nodiscard]] std::vector<double> autocorrelations(std::vector<double> series, int lags);

struct Autocorrelation {
  std::vector<double> acf;
  std::vector<double> pacf;  ///< by the recursion of Durbin (1960)
  double bound = 0;          ///< each of independent errors stays within ± this 95% of the time
};

/// The lag is 10 log₁₀ n by default, and at most 40.
[[nodiscard]] Autocorrelation autocorrelationOf(const Model& model, const LagQuery& query);

}  // namespace regression
