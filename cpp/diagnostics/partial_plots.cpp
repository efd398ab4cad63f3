#include "diagnostics/partial_plots.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "inference/coefficients.hpp"
#include "messages/wording.hpp"
#include "models/one_predictor.hpp"
#include "numeric/extended_loops.hpp"
#include "numeric/moments.hpp"

namespace regression {
namespace {

/// The position of a coefficient among those that were estimated.
int keptPosition(const Model& model, const std::string& term) {
  std::vector<std::string> names;
  for (const int k : model.estimate().solution.kept)
    names.push_back(model.design().columns[k].name);
  const auto found = std::ranges::find(names, term);
  if (found != names.end()) return static_cast<int>(found - names.begin());
  refuse("unknownTerm", concat({"The model has no estimate for ", inQuotes(term), ". It has ",
                                listedInQuotes(names), "."}));
}

/// From the scaled values of design column k.
Scatter partialPlot(const Model& model, int k, std::vector<double> x, bool centred) {
  // In two halves, since the whole power of two may lie beyond a double.
  const int exponent = model.design().exponentOf(k);
  const double half = std::ldexp(1.0, exponent / 2);
  const double rest = std::ldexp(1.0, exponent - exponent / 2);
  for (double& value : x) value = value * half * rest;
  const double centre = centred ? mean(x) : 0;
  const double slope = *coefficientsOf(model.estimate())[k].estimate;
  Scatter plot{.x = std::move(x),
               .y = model.residuals(),
               .row = model.rows().numbers(),
               .intercept = -slope * centre,
               .slope = slope,
               .notable = notableRows(model, model.residuals())};
  for (std::size_t i = 0; i < plot.y.size(); ++i) plot.y[i] += slope * (plot.x[i] - centre);
  return plot;
}

}  // namespace

Scatter addedVariableOf(const Model& model, const PartialQuery& query) {
  // With t the coefficient's row of R⁻¹, a column's residual on the others is z·R⁻¹t / t·t.
  const Solution& solution = model.estimate().solution;
  const int k = solution.kept[keptPosition(model, query.term)];
  VectorOf<Extended> unit(model.design().size());
  unit[k] = 1;
  const VectorOf<Extended> t = contrastOf(solution, unit).direction;
  const Extended square = dotProduct(t.data(), t.data(), solution.rank());
  Estimate partial = model.estimate();
  partial.solution.coefficients = VectorOf<Extended>(solution.rank());
  for (int j = 0; j < solution.rank(); ++j) {
    addMultiple(partial.solution.coefficients.data(), t[j] / square, &solution.inverse(0, j),
                j + 1);
  }
  std::vector<double> x(model.rows().size());
  project(partial, model.frame(), Projecting::fits, [&](int start, const Projected& block) {
    std::copy_n(block.values.numbers(0), block.rows(), &x[start]);
  });
  return partialPlot(model, k, std::move(x), false);
}

Scatter componentResidualOf(const Model& model, const PartialQuery& query) {
  const Design& design = model.design();
  const int k = model.estimate().solution.kept[keptPosition(model, query.term)];
  Scatter plot = partialPlot(model, k, scaledColumn(design, model.frame(), k), design.intercept);
  plot.smooth = smoothOf(plot.x, plot.y);
  return plot;
}

}  // namespace regression
