#include "diagnostics/pattern_plots.hpp"

#include <cmath>
#include <utility>

#include "diagnostics/residual_plots.hpp"
#include "diagnostics/serial_correlation.hpp"
#include "diagnostics/time_order.hpp"
#include "messages/wording.hpp"
#include "numeric/lowess.hpp"
#include "numeric/moments.hpp"
#include "numeric/order.hpp"

namespace regression {
namespace {

constexpr int fewValues = 5;
constexpr std::size_t mostGroups = 100;

/// The mean of √|z| for a standard normal z, which is 2^¼ Γ(¾) / √π.
constexpr double meanRootOfNormal = 0.8221789586624586;

Smooth groupMeans(const Scatter& plot) {
  std::vector<std::vector<double>> groups(plot.levels.size());
  for (std::size_t i = 0; i < plot.x.size(); ++i) {
    if (!std::isnan(plot.x[i] + plot.y[i])) groups[std::lround(plot.x[i])].push_back(plot.y[i]);
  }
  Smooth means;
  for (double level = 0; const auto& group : groups) {
    const double centre = mean(group);
    const double margin = 2 * spreadAbout(group, centre) / std::sqrt(group.size());
    means.x.push_back(level++);
    means.y.push_back(centre);
    means.low.push_back(centre - margin);
    means.high.push_back(centre + margin);
  }
  return means;
}

/// Only the levels that the fitted rows have.
void placeInGroups(Scatter& plot, const Column& column, const Rows& rows) {
  const Column groups = asCategories(column, rows, {});
  Factor factor;
  for (int code = 0; const int count : levelCounts(groups, completeRows(rows, {&groups, 1}))) {
    if (count > 0) factor.levels.push_back(groups.levels()[code]);
    ++code;
  }
  if (factor.levels.size() > mostGroups) {
    refuse("tooManyLevels",
           concat({inQuotes(column.name()), " has ", counted(factor.levels.size(), "level"),
                   ", too many to plot."}));
  }
  for (const int level : levelsAt(factorValues(factor, groups), rows)) {
    plot.x.push_back(level < 0 ? missingNumber : level);
  }
  plot.levels = std::move(factor.levels);
}

bool makesGroups(const Column& column, const Rows& rows) {
  if (!column.isNumeric()) return true;
  const auto values = numbersAt(column, completeRows(rows, {&column, 1}));
  return values.size() > 2 * fewValues && distinctValues(values, fewValues).size() <= fewValues;
}

Scatter patternPlot(const Model& model, const PatternQuery& query, std::vector<double> y) {
  Scatter plot{.y = std::move(y), .row = model.rows().numbers()};
  const Column* column = query.against ? &model.table().column(*query.against) : nullptr;
  if (column && makesGroups(*column, model.rows())) {
    placeInGroups(plot, *column, model.rows());
    plot.smooth = groupMeans(plot);
  } else {
    plot.x = column ? numbersAt(*column, model.rows()) : model.fitted();
    plot.isDate = column && column->kind() == ColumnKind::date;
    plot.smooth = smoothOf(plot.x, plot.y);
  }
  plot.notable = notableRows(model, plot.y);
  return plot;
}

}  // namespace

Scatter residualPlotOf(const Model& model, const PatternQuery& query) {
  return patternPlot(model, query, weightedResiduals(model));
}

Scatter spreadPlotOf(const Model& model, const PatternQuery& query) {
  Scatter plot = patternPlot(model, query, scaleLocationOf(model));
  plot.intercept = meanRootOfNormal;
  return plot;
}

ResidualSmooths smoothsOf(const Model& model) {
  return {smoothOf(model.fitted(), weightedResiduals(model)),
          smoothOf(model.fitted(), scaleLocationOf(model))};
}

Scatter sequencePlotOf(const Model& model, const SequenceQuery& query) {
  const auto order = timeOrderOf(model, query.time);
  const auto residuals = weightedResiduals(model);
  const Column* time = query.time ? &model.table().column(*query.time) : nullptr;
  Scatter plot{.x = std::vector<double>(order.size()),
               .y = valuesAt(residuals, order),
               .row = order,
               .isDate = time && time->kind() == ColumnKind::date,
               .notable = notableRows(model, residuals)};
  for (std::size_t i = 0; i < order.size(); ++i) {
    const int row = model.rows()[order[i]];
    plot.x[i] = time ? time->numbers()[row] : row + 1;
    plot.row[i] = row + 1;
  }
  return plot;
}

Scatter lagPlotOf(const Model& model, const SequenceQuery& query) {
  Scatter plot = sequencePlotOf(model, query);
  if (plot.y.size() < 2) return {};
  plot.slope = autocorrelations(plot.y, 1)[0];
  plot.isDate = false;
  plot.x.assign(plot.y.begin(), plot.y.end() - 1);
  plot.y.erase(plot.y.begin());
  plot.row.erase(plot.row.begin());
  return plot;
}

Curve lowessOf(const Model& model, const LowessQuery& query) {
  if (!(query.span > 0) || query.iterations < 0 || query.iterations > 100) {
    refuse("invalidOption", "The span must be above 0, and the iterations between 0 and 100.");
  }
  const Subfit fit(model);
  const auto order = orderOf(fit->fitted());
  const auto x = valuesAt(fit->fitted(), order);
  const double gap = x.size() > 5000 ? (x.back() - x.front()) / 100 : 0;
  return {x, lowess(x, valuesAt(weightedResiduals(*fit), order),
                    {std::min(query.span, 1.0), query.iterations, gap})};
}

}  // namespace regression
