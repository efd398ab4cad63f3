#include <algorithm>
#include <cmath>

#include "diagnostics/glm/residuals.hpp"
#include "diagnostics/influence.hpp"
#include "diagnostics/residuals.hpp"
#include "inference/coefficients.hpp"
#include "messages/wording.hpp"
#include "models/offers.hpp"
#include "numeric/dense.hpp"
#include "simulate/subfit.hpp"

namespace regression {
namespace {

/// (s₍ᵢ₎ / s)², from the standardized residual. NaN with one residual degree of freedom, and 0
/// where the other rows fit exactly.
double deletedVarianceRatio(double standardized, double df) {
  const double left = df - standardized * standardized;
  return df < 2 ? NAN : left < 1e-12 * df ? 0 : left / (df - 1);
}

std::vector<double> dfbetasOf(const Model& model, const std::vector<double>& studentized) {
  std::vector<double> all;
  all.reserve(studentized.size() * model.estimate().solution.rank());
  visitDfbetas(model, studentized, thinned(model.rows().size(), mostRows),
               [&](std::span<const double> row) { all.append_range(row); });
  return all;
}

}  // namespace

void visitDfbetas(const Model& model, std::span<const double> studentized,
                  std::span<const int> positions,
                  const std::function<void(std::span<const double>)>& visit) {
  const int rank = model.estimate().solution.rank();
  const Matrix directions = unwhitening(model.estimate()).rowwise().normalized();
  const auto& leverages = model.leverages();
  std::vector<int> rows(positions.size());
  std::ranges::transform(positions, rows.begin(), [&](int at) { return model.rows()[at]; });
  Frame frame = model.frame();
  frame.rows = Rows(std::move(rows));
  std::vector<double> row(rank);
  project(model.estimate(), frame, Projecting::leverages, [&](int start, Projected& block) {
    Block<double>& changes = block.whitened;
    for (int j = 0; j < rank; ++j) {
      double* column = changes.numbers(j);
      for (double& cell : std::span(column, block.rows())) cell *= directions(j, j);
      for (int k = j + 1; k < rank; ++k) {
        addMultiple(column, directions(j, k), changes.numbers(k), block.rows());
      }
    }
    for (int i = 0; i < block.rows(); ++i) {
      const int at = positions[start + i];
      const double size =
          studentized[at] * std::sqrt(frame.weightAt(start + i) / (1 - leverages[at]));
      for (int k = 0; k < rank; ++k) row[k] = size * changes.at(i, k);
      visit(row);
    }
  });
}

std::vector<double> standardizedResiduals(const Model& model) {
  if (!model.offers(Offer::leastSquares)) return normalizedResiduals(model);
  const Estimate& estimate = model.estimate();
  const double sigma = estimate.isExact() ? NAN : estimate.unscaled(estimate.sigma);
  const auto& leverages = model.leverages();
  std::vector<double> values = weightedResiduals(model);
  for (std::size_t i = 0; i < values.size(); ++i) {
    const double standardized = values[i] / (sigma * std::sqrt(1 - leverages[i]));
    values[i] = leverages[i] == 1 ? NAN : standardized;
  }
  return values;
}

RowReport rowsOf(const Model& model, const RowsQuery& query) {
  const auto wants = [&](RowColumn column) {
    return !query.columns || std::ranges::contains(*query.columns, column);
  };
  RowReport report{model.rows().numbers()};
  if (wants(RowColumn::response))
    report.response = numbersAt(*model.frame().response, model.rows());
  if (wants(RowColumn::fitted)) report.fitted = model.fitted();
  if (wants(RowColumn::residual)) report.residual = model.residuals();
  const RowValues& own = model.fit().rows;
  if (wants(RowColumn::normalized) && !own.normalized.empty()) report.normalized = own.normalized;
  if (wants(RowColumn::weight) && !own.weights.empty()) report.weight = own.weights;
  if (model.offers(Offer::glm)) addGlmColumns(model, query, report);
  if (!model.offers(Offer::leastSquares)) return report;
  if (wants(RowColumn::leverage)) report.leverage = model.leverages();

  std::vector<double> standardized;
  const auto derived = [&](auto formula) {
    if (standardized.empty()) standardized = standardizedResiduals(model);
    const auto& leverages = model.leverages();
    std::vector<double> values(standardized.size());
    for (std::size_t i = 0; i < values.size(); ++i)
      values[i] = formula(standardized[i], leverages[i]);
    return values;
  };
  const double p = model.estimate().solution.rank();
  const double df = model.estimate().dfResidual;
  const auto studentize = [&](double r, double /*h*/) {
    return r / std::sqrt(deletedVarianceRatio(r, df));
  };

  if (wants(RowColumn::standardized)) report.standardized = standardizedResiduals(model);
  if (wants(RowColumn::studentized)) report.studentized = derived(studentize);
  if (wants(RowColumn::cooksDistance)) {
    report.cooksDistance = derived([&](double r, double h) { return r * r * h / (p * (1 - h)); });
  }
  if (wants(RowColumn::dffits)) {
    report.dffits =
        derived([&](double r, double h) { return studentize(r, h) * std::sqrt(h / (1 - h)); });
  }
  if (wants(RowColumn::covratio)) {
    report.covratio = derived(
        [&](double r, double h) { return std::pow(deletedVarianceRatio(r, df), p) / (1 - h); });
  }
  if (wants(RowColumn::dfbetas)) report.dfbetas = dfbetasOf(model, derived(studentize));
  return report;
}

std::vector<Message> warningsOf(const Model& model) {
  std::vector<Message> warnings = model.fit().warnings;
  if (!model.offers(Offer::leastSquares) || model.estimate().isExact()) return warnings;
  std::vector<int> pinned;
  for (int i = 0; const double leverage : model.leverages()) {
    if (leverage == 1) pinned.push_back(model.rows()[i] + 1);
    ++i;
  }
  if (!pinned.empty()) {
    warnings.push_back({"leverageOne", concat({"The fit must pass through ", listedRows(pinned),
                                               ", whatever the response there: ",
                                               pinned.size() == 1 ? "it" : "each",
                                               " alone settles a coefficient (leverage 1), so ",
                                               "its residual checks nothing."})});
  }
  return warnings;
}

}  // namespace regression
