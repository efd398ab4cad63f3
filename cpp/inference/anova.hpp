#pragma once

// R's anova() and car::Anova(), from the model's factor. Fox (2016), chapter 8.

#include <optional>
#include <string>
#include <vector>

#include "inference/wald.hpp"
#include "models/model.hpp"

namespace regression {

struct AnovaQuery {
  /// Each term is added after: 1, those before it; 2, all that do not contain it; 3, all the
  /// others, under sum coding.
  int type = 1;
};

void checkType(const AnovaQuery& query);

struct AnovaRow {
  std::string term;
  int df = 0;
  std::optional<double> sumSq;
  std::optional<double> meanSq;
  std::optional<double> statistic;
  std::optional<double> pValue;
};

struct Anova {
  std::vector<AnovaRow> table;  ///< a row for each term, and then "Residuals" if there are sums
  bool isWald =
      false;  ///< the tests are under the model's covariance, and no ratios of mean squares
  std::optional<double> dfDenominator;  ///< without it the statistics are χ², and not F
};

/// Under a covariance that is not the classical one, the tests are Wald's, as by car::Anova() with
/// `vcov.`. A method with no sums of squares has only types 2 and 3.
[[nodiscard]] Anova anovaOf(const Model& model, const AnovaQuery& query);

/// What the table of that type tests in a term's row.
[[nodiscard]] TermRestrictions restrictionsOfTerm(const Estimate& estimate, int term, int type);

/// Whether the table is that of a refit under sum coding. Refuses a type that the model cannot
/// have.
[[nodiscard]] bool needsSumCoding(const Model& model, const AnovaQuery& query);

}  // namespace regression
