#include "diagnostics/unusual_rows.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "diagnostics/residuals.hpp"
#include "numeric/distributions.hpp"
#include "numeric/order.hpp"

namespace regression {
namespace {

/// For each of the positions, the DFBETAS farthest from zero, and its coefficient.
struct LargestDfbetas {
  std::vector<double> values;
  std::vector<int> columns;
};

LargestDfbetas largestDfbetas(const Model& model, const RowReport& report,
                              const std::vector<int>& positions) {
  LargestDfbetas largest;
  visitDfbetas(model, *report.studentized, positions, [&](std::span<const double> row) {
    const auto j = std::ranges::max_element(row, {}, [](double x) { return std::abs(x); });
    largest.values.push_back(*j);
    largest.columns.push_back(model.estimate().solution.kept[j - row.begin()]);
  });
  return largest;
}

std::vector<double> sizesOf(const Model& model, const RowReport& report, RowColumn by,
                            const std::vector<int>& positions) {
  switch (by) {
    case RowColumn::studentized:
      return valuesAt(*report.studentized, positions);
    case RowColumn::leverage:
      return valuesAt(*report.leverage, positions);
    case RowColumn::cooksDistance:
      return valuesAt(*report.cooksDistance, positions);
    case RowColumn::dffits:
      return valuesAt(*report.dffits, positions);
    case RowColumn::dfbetas:
      return largestDfbetas(model, report, positions).values;
    case RowColumn::covratio: {
      auto sizes = valuesAt(*report.covratio, positions);
      for (double& size : sizes) size -= 1;
      return sizes;
    }
    default:
      refuse(
          "invalidOption",
          "Rows are ranked by studentized, leverage, cooksDistance, dffits, covratio or dfbetas.");
  }
}

}  // namespace

std::optional<double> pressOf(const Model& model) {
  double total = 0;
  for (int i = 0; const double residual : weightedResiduals(model)) {
    const double leverage = model.leverages()[i++];
    if (leverage == 1) return std::nullopt;
    if (!std::isnan(residual)) total += std::pow(residual / (1 - leverage), 2);
  }
  return total;
}

Outlier outlierOf(const Model& model) {
  if (auto reason = whyNoResiduals(model)) return {.withheld = std::move(reason)};
  const auto studentized = *rowsOf(model, {{{RowColumn::studentized}}}).studentized;
  const int worst = farthestOf(studentized, 1)[0];
  const double p = twoSidedT(studentized[worst], model.estimate().dfResidual - 1);
  return {model.rows()[worst] + 1, studentized[worst], p, std::min(1.0, model.estimate().n * p)};
}

InfluencePlot influencePlotOf(const Model& model) {
  RowReport report = rowsOf(model, {{{RowColumn::studentized, RowColumn::cooksDistance}}});
  InfluencePlot plot{
      {.x = model.leverages(), .y = std::move(*report.studentized), .row = report.row},
      cookContoursOf(model)};
  // t grows without bound as the other rows come to fit exactly, and would flatten the plot.
  const auto standardized = standardizedResiduals(model);
  const auto farthest = valuesAt(standardized, farthestOf(standardized, 1));
  const double highest = std::ceil(std::max(8.0, farthest.empty() ? 0 : 2 * std::abs(farthest[0])));
  for (std::size_t i = 0; i < report.row.size(); ++i) {
    const bool isPinned = plot.points.x[i] == 1;
    if (std::abs(plot.points.y[i]) > highest) plot.cut = highest;
    plot.points.y[i] = isPinned ? 0 : std::clamp(plot.points.y[i], -highest, highest);
    if (isPinned) (*report.cooksDistance)[i] = INFINITY;
  }
  plot.points.notable = notableRows(model, *report.cooksDistance);
  const double df = model.estimate().dfResidual;
  for (auto& contour : plot.contours) {
    for (std::size_t i = 0; i < contour.above.size(); ++i) {
      const double r = contour.above[i];
      contour.above[i] = r * r < df ? r * std::sqrt((df - 1) / (df - r * r)) : 10 * highest;
      contour.below[i] = -contour.above[i];
    }
  }
  return plot;
}

std::vector<RowInfluence> influenceTableOf(const Model& model, const RankingQuery& query) {
  if (query.count < 0 || query.count > 1000) {
    refuse("invalidOption", "The table has up to 1,000 rows. rows() gives them all.");
  }
  using enum RowColumn;
  const RowReport report =
      rowsOf(model, {{{studentized, leverage, cooksDistance, dffits, covratio}}});
  std::vector<char> isWanted(model.table().rowCount() + 1, query.among ? 0 : 1);
  for (const int number : query.among.value_or(std::vector<int>())) {
    if (number > 0 && number < std::ssize(isWanted)) isWanted[number] = 1;
  }
  std::vector<int> positions;
  for (int i = 0; i < model.rows().size(); ++i) {
    if (isWanted[report.row[i]] != 0) positions.push_back(i);
  }
  auto sizes = sizesOf(model, report, query.by, positions);
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    if ((*report.leverage)[positions[i]] == 1) sizes[i] = INFINITY;
  }
  std::vector<int> first = farthestOf(sizes, query.count);
  for (int& i : first) i = positions[i];

  const LargestDfbetas largest = largestDfbetas(model, report, first);
  std::vector<RowInfluence> table;
  table.reserve(first.size());
  for (const int i : first) {
    const std::size_t k = table.size();
    table.push_back({report.row[i], defined((*report.studentized)[i]), (*report.leverage)[i],
                     defined((*report.cooksDistance)[i]), defined((*report.dffits)[i]),
                     defined((*report.covratio)[i]), defined(largest.values[k]),
                     model.design().columns[largest.columns[k]].name});
  }
  return table;
}

}  // namespace regression
