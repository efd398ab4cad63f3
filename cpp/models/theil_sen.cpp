#include <array>
#include <utility>

#include "messages/wording.hpp"
#include "models/one_predictor.hpp"
#include "models/resistant.hpp"
#include "numeric/dense.hpp"
#include "numeric/median_slope.hpp"
#include "numeric/moments.hpp"

namespace regression {

Model theilSenModel(const Table& table, const std::string& formula, const FitOptions& options) {
  ResistantFit resistant(table, formula, options);
  auto& [sample, fit, problem] = resistant;
  requireOnePredictor(fit.estimate.design, sample.frame, "A Theil-Sen line", "an MM fit");
  constexpr int mostPoints = 1'000'000;
  if (fit.estimate.n > mostPoints) {
    refuse("limit", concat({"A Theil-Sen line is limited to ", counted(mostPoints, "row"),
                            ". Use quantile regression."}));
  }
  const std::vector<double> x = scaledColumn(fit.estimate.design, sample.frame, 1);
  const double slope = medianSlope(x, spanOf(problem.response));
  const double centre = quantiles(x, std::array{0.5})[0];
  Vector line(x.size());
  std::vector<double> heights(x.size());
  for (int i = 0; i < line.size(); ++i) {
    line[i] = slope * (x[i] - centre);
    heights[i] = problem.response[i] - line[i];
  }
  const double height = quantiles(std::move(heights), std::array{0.5})[0];
  for (double& value : line) value += height;

  const Vector effects = transposeTimes(problem.design, line);
  const double scale = medianScale(problem.response - line);
  resistant.adopt(effects, {}, scale > problem.noise ? scale : 0);
  return {std::move(fit), std::move(sample), table, options};
}

}  // namespace regression
