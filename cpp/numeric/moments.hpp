#pragma once

// Summaries of numbers with none missing.

#include <span>
#include <vector>

namespace regression {

[[nodiscard]] double sum(std::span<const double> values);

[[nodiscard]] double mean(std::span<const double> values);

/// √(Σ (x − centre)² / (n − 1)), without overflow at any scale.
[[nodiscard]] double spreadAbout(std::span<const double> values, double centre);

[[nodiscard]] double standardDeviation(std::span<const double> values);

/// Pearson's. NaN if either does not vary.
[[nodiscard]] double correlation(std::span<const double> x, std::span<const double> y);

/// R's default, type 7. O(n) for each probability.
[[nodiscard]] std::vector<double> quantiles(std::vector<double> values,
                                            std::span<const double> probabilities);

/// The distinct values in order, or any `most` + 1 of them if there are more.
[[nodiscard]] std::vector<double> distinctValues(std::span<const double> values, int most);

/// The e with 2ᵉ just above `magnitude`. Dividing by 2ᵉ is exact, and keeps squares in range.
[[nodiscard]] int scaleExponent(double magnitude);

}  // namespace regression
