#pragma once

// Likelihood-ratio tests for models that are fitted by maximum likelihood.

#include <optional>
#include <string>
#include <vector>

#include "inference/anova.hpp"
#include "inference/nested.hpp"
#include "models/model.hpp"

namespace regression {

struct Refitted {
  double deviance = 0;  ///< NaN for a separated multinomial model
  int parameters = 0;
  double pearson = 0;
};

/// The model's method on another design or other rows.
[[nodiscard]] Refitted refitted(const Model& model, const Design& design, const Frame& frame);

/// The statistic is χ², or F where the dispersion is estimated.
struct DevianceTest {
  std::string term;
  int df = 0;
  std::optional<double> deviance;  ///< by which the smaller model's is greater
  std::optional<double> statistic;
  std::optional<double> pValue;
  std::optional<double> dfDenominator;  ///< of an F
};

struct DevianceTable {
  std::vector<DevianceTest> table;
};

/// R's anova() and car::Anova(). Each line costs a fit or two.
[[nodiscard]] DevianceTable devianceTableOf(const Model& model, const AnovaQuery& query);

[[nodiscard]] DevianceTest devianceTestOf(const Model& model, const NestedQuery& query);

}  // namespace regression
