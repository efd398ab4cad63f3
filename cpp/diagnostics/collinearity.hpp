#pragma once

// How nearly the design's columns repeat each other. Everything comes from the fit's factor, so
// aliased columns are left out and weights count.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "models/model.hpp"

namespace regression {

/// The generalised variance inflation factor of Fox and Monette (1992).
struct Inflation {
  std::string term;
  int df = 0;
  std::optional<double> gvif;
  std::optional<double> perColumn;  ///< gvif^(1 / df), which compares with a plain VIF
  std::optional<double> adjusted;   ///< gvif^(1 / (2 df)), the factor on a standard error
};

/// Of the kept columns at these positions. Without an intercept it is uncentred.
[[nodiscard]] Inflation inflationOf(const Solution& solution, bool intercept,
                                    const std::vector<int>& positions);

/// One for each term.
[[nodiscard]] std::vector<Inflation> vifOf(const Model& model);

/// Of the design with its columns scaled to length 1, and not centred. Belsley, Kuh and Welsch
/// (1980), chapter 3.
[[nodiscard]] double conditionNumberOf(const Model& model);

struct PredictorCorrelations {
  std::vector<std::string> columns;
  Matrix correlations;
};

/// Of the design's first 12 kept columns that vary.
[[nodiscard]] PredictorCorrelations predictorCorrelationsOf(const Model& model);

/// A design with an intercept, and only these of the other's columns.
[[nodiscard]] Design withColumns(const Design& design, std::span<const int> columns);

}  // namespace regression
