#pragma once

// Each function gives NaN for NaN, or for degrees of freedom that are not positive. Tails are
// computed directly, so a tiny p-value keeps its digits.

namespace regression {

[[nodiscard]] double normalQuantile(double probability);

/// P(|T| ≥ |t|).
[[nodiscard]] double twoSidedT(double t, double df);

/// The t with P(|T| ≤ t) = level.
[[nodiscard]] double criticalT(double level, double df);

/// P(F ≥ f).
[[nodiscard]] double upperF(double f, double df1, double df2);

}  // namespace regression
