#include "diagnostics/partial_plots.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "formula/design_reader.hpp"
#include "inference/coefficients.hpp"
#include "messages/wording.hpp"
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
  for (double& value : x) value = std::ldexp(value, model.design().exponentOf(k));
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
  // With t the coefficient's row of R⁻¹, a column's residual on the others is q·t / t·t.
  const int j = keptPosition(model, query.term);
  const Matrix directions = unwhitening(model.estimate());
  const double square = directions.row(j).squaredNorm();
  std::vector<double> x(model.rows().size());
  project(model.estimate(), model.frame(), Projecting::leverages,
          [&](int start, const Projected& block) {
            for (int k = j; k < directions.cols(); ++k) {
              const double weight = directions(j, k) / square;
              for (int i = 0; i < block.rows(); ++i)
                x[start + i] += weight * block.whitened.at(i, k);
            }
          });
  return partialPlot(model, model.estimate().solution.kept[j], std::move(x), false);
}

Scatter componentResidualOf(const Model& model, const PartialQuery& query) {
  const Design& design = model.design();
  const int k = model.estimate().solution.kept[keptPosition(model, query.term)];
  std::vector<double> x(model.rows().size());
  DesignReader<double> reader(design, model.frame(), {k}, Vector::Zero(design.size() + 1));
  while (reader.next()) {
    for (int i = 0; i < reader.block().rows(); ++i) x[reader.start() + i] = reader.block().at(i, 0);
  }
  Scatter plot = partialPlot(model, k, std::move(x), design.intercept);
  plot.smooth = smoothOf(plot.x, plot.y);
  return plot;
}

}  // namespace regression
