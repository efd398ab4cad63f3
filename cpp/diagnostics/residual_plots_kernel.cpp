#include <algorithm>
#include <cmath>

#include "diagnostics/influence.hpp"
#include "diagnostics/residual_plots.hpp"
#include "diagnostics/scatter.hpp"
#include "numeric/distributions.hpp"
#include "numeric/order.hpp"
#include "numeric/range.hpp"

namespace regression {

double normalScore(int rank, int n) {
  const double a = n <= 10 ? 3.0 / 8 : 0.5;
  return normalQuantile((rank + 1 - a) / (n + 1 - 2 * a));
}

QuantilePlot quantilePlotOf(const Model& model) {
  const auto residuals = standardizedResiduals(model);
  const auto order = orderOf(residuals);
  const auto n = static_cast<int>(order.size());
  QuantilePlot plot{std::vector<double>(n), valuesAt(residuals, order), order,
                    notableRows(model, residuals)};
  for (int i = 0; i < n; ++i) {
    plot.x[i] = 2 * i < n ? normalScore(i, n) : -plot.x[n - 1 - i];
    plot.row[i] = model.rows()[order[i]] + 1;
  }
  return plot;
}

std::vector<double> scaleLocationOf(const Model& model) {
  std::vector<double> values = standardizedResiduals(model);
  for (double& value : values) value = std::sqrt(std::abs(value));
  return values;
}

std::vector<CookContour> cookContoursOf(const Model& model) {
  return cookContoursUpTo(rangeOf(model.leverages()).max, model.estimate().solution.rank());
}

std::vector<CookContour> cookContoursUpTo(double leverage, double p) {
  constexpr int points = 80;
  const double farthest = std::min(1.0, 1.25 * leverage);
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
