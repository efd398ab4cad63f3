#pragma once

#include <span>
#include <string>
#include <vector>

#include "models/model.hpp"

namespace regression {

/// A local mean, with a band for its chance error. Over categories, it is the mean of each.
struct Smooth {
  std::vector<double> x;
  std::vector<double> y;
  std::vector<double> low;
  std::vector<double> high;
};

/// Local lines with no robustness step, so that it follows the mean, as the verdicts do. The span
/// narrows as n grows. Past 20,000 points it uses that many, drawn evenly. NaN is passed over.
[[nodiscard]] Smooth smoothOf(std::span<const double> x, std::span<const double> y);

/// The coordinates of a plot with a point for each row. A point with a NaN is not drawn.
struct Scatter {
  std::vector<double> x;
  std::vector<double> y;
  std::vector<int> row;             ///< from 1
  std::vector<std::string> levels;  ///< if there are any, x is a position among them
  bool isDate = false;              ///< x is days since 1970
  Smooth smooth;
  double intercept = 0;  ///< of the line that the points should follow
  double slope = 0;
  std::vector<int> notable;  ///< the rows that most deserve a label, the first most of all
};

/// The numbers of the three rows whose values are farthest from zero.
[[nodiscard]] std::vector<int> notableRows(const Model& model, std::span<const double> values);

}  // namespace regression
