#include <algorithm>
#include <cmath>
#include <utility>

#include "diagnostics/influence.hpp"
#include "diagnostics/residual_plots.hpp"
#include "numeric/distributions.hpp"

namespace regression {

QuantilePlot quantilePlotOf(const Model& model) {
  std::vector<std::pair<double, int>> ranked;
  ranked.reserve(model.rows().size());
  for (int i = 0; const double residual : standardizedResiduals(model)) {
    if (!std::isnan(residual)) ranked.emplace_back(residual, model.rows()[i] + 1);
    ++i;
  }
  std::ranges::sort(ranked, {}, &std::pair<double, int>::first);

  const auto n = static_cast<int>(ranked.size());
  const double a = n <= 10 ? 3.0 / 8 : 0.5;
  QuantilePlot plot{std::vector<double>(n), std::vector<double>(n), std::vector<int>(n)};
  for (int i = 0; i < n; ++i) {
    plot.x[i] = 2 * i < n ? normalQuantile((i + 1 - a) / (n + 1 - 2 * a)) : -plot.x[n - 1 - i];
    std::tie(plot.y[i], plot.row[i]) = ranked[i];
  }
  return plot;
}

std::vector<double> scaleLocationOf(const Model& model) {
  std::vector<double> values = standardizedResiduals(model);
  for (double& value : values) value = std::sqrt(std::abs(value));
  return values;
}

std::vector<CookContour> cookContoursOf(const Model& model) {
  constexpr int points = 80;
  const double p = model.estimate().solution.rank();
  const double farthest = std::min(1.0, 1.25 * std::ranges::max(model.leverages()));
  std::vector<CookContour> contours;
  for (const double distance : {0.5, 1.0}) {
    CookContour& contour = contours.emplace_back(distance);
    for (int i = 1; i <= points; ++i) {
      const double h = farthest * i / points;
      contour.leverage.push_back(h);
      contour.above.push_back(std::sqrt(distance * p * (1 - h) / h));
      contour.below.push_back(-contour.above.back());
    }
  }
  return contours;
}

}  // namespace regression
