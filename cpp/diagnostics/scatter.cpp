#include "diagnostics/scatter.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/lowess.hpp"
#include "numeric/moments.hpp"
#include "numeric/order.hpp"
#include "simulate/subfit.hpp"

namespace regression {

Smooth smoothOf(std::span<const double> x, std::span<const double> y) {
  std::vector<int> chosen = thinned(static_cast<int>(x.size()), 20'000);
  std::erase_if(chosen, [&](int i) { return std::isnan(y[i]); });
  auto xs = valuesAt(x, chosen);
  const auto order = orderOf(xs);
  xs = valuesAt(xs, order);
  const auto ys = valuesAt(valuesAt(y, chosen), order);
  const auto n = static_cast<int>(xs.size());
  Smooth smooth;
  if (n < 5 || xs.front() == xs.back()) return smooth;

  // Differences between neighbours measure the scatter, whatever the trend.
  std::vector<double> steps(n - 1);
  for (int i = 1; i < n; ++i) steps[i - 1] = ys[i] - ys[i - 1];
  const double scatter = spreadAbout(steps, 0) / std::sqrt(2);
  const double span = std::clamp(2.6 * std::pow(n, -0.32), 0.2, 1.0);
  constexpr int points = 50;
  for (int i = 0, last = 0; i < n; ++i) {
    const bool isDue = i == n - 1 || xs[i] - xs[last] >= (xs.back() - xs.front()) / points ||
                       i - last >= 2 * n / points;
    if (i > 0 && (!isDue || xs[i] == xs[last])) continue;
    last = i;
    const auto [value, variance] = localLine(xs, ys, i, span);
    // Wider than the usual 2, since the eye tries the whole curve at once.
    const double margin = 2.5 * scatter * std::sqrt(variance);
    smooth.x.push_back(xs[i]);
    smooth.y.push_back(value);
    smooth.low.push_back(value - margin);
    smooth.high.push_back(value + margin);
  }
  return smooth;
}

std::vector<int> notableRows(const Model& model, std::span<const double> values) {
  std::vector<int> rows = farthestOf(values, 3);
  std::erase_if(rows, [&](int i) { return values[i] == 0; });
  for (int& row : rows) row = model.rows()[row] + 1;
  return rows;
}

}  // namespace regression
