#pragma once

// A model against a smaller one that lies within it.

#include <optional>
#include <string>
#include <vector>

#include "inference/wald.hpp"
#include "models/model.hpp"

namespace regression {

/// Takes one of the two.
struct NestedQuery {
  /// A formula, which is fitted to the model's rows. It need not share terms with the model:
  /// y ~ I(a + b) and y ~ a + offset(b) both lie within y ~ a + b.
  std::optional<std::string> reduced;
  /// Terms whose coefficients are set to zero. This needs no rows.
  std::optional<std::vector<std::string>> drop;
};

struct NestedTest {
  int df = 0;
  std::optional<double> sumSq;  ///< by which the reduced model's residual sum of squares is larger
  std::optional<double> fStatistic;
  std::optional<double> fPValue;
  /// Only for least squares under the classical covariance, whose likelihood it is.
  std::optional<double> lrStatistic;
  std::optional<double> lrPValue;
  bool isWald = false;  ///< the test is under the model's covariance, and no ratio of mean squares
  JointTest test;       ///< that F, or χ² for a method that has no F
};

[[nodiscard]] NestedTest nestedTestOf(const Model& model, const NestedQuery& query);

/// Refuses a query with both of its fields, or neither.
void checkNestedQuery(const NestedQuery& query);

/// Refuses a test that has no degrees of freedom.
int checkedDf(int df);

/// The reduced formula on the model's rows, with its weights and its response.
[[nodiscard]] Sample reducedSample(const Model& model, const std::string& reduced);

[[noreturn]] void refuseReduced(const std::string& reduced, std::string_view fault);

/// The restriction that turns the model into `reduced`. Refuses a formula that is not within it.
[[nodiscard]] Restriction restrictionTo(const Model& model, const std::string& reduced);

}  // namespace regression
