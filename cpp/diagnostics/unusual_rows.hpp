#pragma once

// The rows that stand out most: by their residual, their leverage or their pull on the fit.

#include <optional>
#include <string>
#include <vector>

#include "diagnostics/influence.hpp"
#include "diagnostics/residual_plots.hpp"
#include "diagnostics/scatter.hpp"

namespace regression {

/// Σ w (e / (1 − h))², the squared errors of predicting each row from the others. Allen (1974).
/// Undefined if a row has leverage 1.
[[nodiscard]] std::optional<double> pressOf(const Model& model);

/// The largest |studentized residual|, against t on n − p − 1 degrees of freedom.
struct Outlier {
  std::optional<int> row;
  std::optional<double> statistic;
  std::optional<double> pValue;
  std::optional<double> bonferroniPValue;
  std::optional<std::string> withheld;
};

[[nodiscard]] Outlier outlierOf(const Model& model);

/// Studentized residuals against leverage. A row of leverage 1 is drawn at height 0.
struct InfluencePlot {
  Scatter points;
  std::vector<CookContour> contours;  ///< in studentized residuals
  std::optional<double> cut;  ///< if some point lies farther from zero than this, it is drawn here
};

[[nodiscard]] InfluencePlot influencePlotOf(const Model& model);

struct RankingQuery {
  RowColumn by = RowColumn::cooksDistance;  ///< by size; `covratio` by its distance from 1
  int count = 10;
  std::optional<std::vector<int>> among;  ///< row numbers
};

struct RowInfluence {
  int row = 0;
  std::optional<double> studentized;
  double leverage = 0;
  std::optional<double> cooksDistance;
  std::optional<double> dffits;
  std::optional<double> covratio;
  std::optional<double> dfbetas;  ///< the one farthest from zero
  std::string term;               ///< whose it is
};

/// The first `count` rows, the most extreme first. A row of leverage 1 is the most extreme of all.
[[nodiscard]] std::vector<RowInfluence> influenceTableOf(const Model& model,
                                                         const RankingQuery& query);

}  // namespace regression
