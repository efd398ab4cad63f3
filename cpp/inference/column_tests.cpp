#include "inference/column_tests.hpp"

#include <algorithm>
#include <cmath>

#include "data/distribution.hpp"
#include "inference/coefficients.hpp"
#include "messages/wording.hpp"
#include "models/model.hpp"
#include "numeric/distributions.hpp"

namespace regression {
namespace {

/// The first column on the others, all as numbers.
Model regressionOf(const Table& table, const std::vector<std::string>& names, double level) {
  std::vector<Column> columns;
  columns.reserve(names.size());
  for (const auto& name : names) {
    if (std::ranges::contains(columns, name, &Column::name)) {
      refuse("invalidOption", inQuotes(name) + " is named twice. Choose different columns.");
    }
    columns.push_back(numericColumn(table, name));
  }
  return fitModel(Table(columns).withUsedRows(table.usedRows()), formulaName(names[0]) + " ~ .",
                  {.level = level});
}

}  // namespace

ColumnTest meanTest(const Table& table, const MeanQuery& query) {
  const Model model = regressionOf(table, {query.column}, query.level);
  const Estimate& estimate = model.estimate();
  const Coefficient mean = coefficientsOf(estimate)[0];
  const double t = estimate.isExact() ? NAN : (*mean.estimate - query.mean) / *mean.stdError;
  return {mean.estimate,
          mean.stdError,
          defined(t),
          estimate.dfResidual,
          defined(twoSidedT(t, estimate.dfResidual)),
          mean.confLow,
          mean.confHigh,
          estimate.n};
}

ColumnTest correlationTest(const Table& table, const CorrelationQuery& query) {
  if (query.columns.size() != 2) refuse("invalidOption", "A correlation needs two columns.");
  std::vector<std::string> names = query.columns;
  names.insert_range(names.begin() + 1, query.given);
  const Model model = regressionOf(table, names, query.level);
  const Estimate& estimate = model.estimate();
  const Solution& solution = estimate.solution;
  const double df = estimate.dfResidual;

  // The last effect is what the second column explains of the first, beyond the given ones.
  const double effect = solution.effects[solution.rank() - 1];
  const double residualNorm = estimate.isExact() ? 0 : std::sqrt(solution.residualSum);
  if (solution.kept.back() != estimate.design.size() - 1 ||
      (estimate.isExact() && std::abs(effect) <= estimate.roundingLevel)) {
    refuse("constantColumn",
           concat({"There is no correlation, since ", listedInQuotes(query.columns, "or"),
                   " does not vary",
                   query.given.empty() ? "." : " once the given columns are allowed for."}));
  }
  const double t = estimate.isExact() ? NAN : effect / estimate.sigma;
  const double z = std::asinh(t / std::sqrt(df));  // Fisher's atanh r.
  const double margin = df > 1 ? -normalQuantile((1 - query.level) / 2) / std::sqrt(df - 1) : NAN;
  return {.estimate = effect / std::hypot(effect, residualNorm),
          .statistic = defined(t),
          .df = estimate.dfResidual,
          .pValue = defined(twoSidedT(t, df)),
          .confLow = defined(std::tanh(z - margin)),
          .confHigh = defined(std::tanh(z + margin)),
          .n = estimate.n};
}

}  // namespace regression
