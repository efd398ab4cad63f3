#pragma once

// R's anova() and car::Anova(), from the model's factor. Fox (2016), chapter 8.

#include <optional>
#include <string>
#include <vector>

#include "models/model.hpp"

namespace regression {

struct AnovaQuery {
  /// Each term is added after: 1, those before it; 2, all that do not contain it; 3, all the
  /// others, under sum coding.
  int type = 1;
};

struct AnovaRow {
  std::string term;
  int df = 0;
  std::optional<double> sumSq;
  std::optional<double> meanSq;
  std::optional<double> statistic;
  std::optional<double> pValue;
};

struct Anova {
  std::vector<AnovaRow> table;  ///< a row for each term, and then "Residuals"
};

/// The F tests are the classical ones, whatever the model's covariance.
[[nodiscard]] Anova anovaOf(const Model& model, const AnovaQuery& query);

}  // namespace regression
