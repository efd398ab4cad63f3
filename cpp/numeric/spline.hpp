#pragma once

#include <span>
#include <vector>

namespace regression {

inline constexpr int highestSplineDegree = 15;

/// R's splines::bs() and splines::ns(), column for column. De Boor (1978), chapter 10.
struct Spline {
  int degree = 3;
  std::vector<double> knots;  ///< with each boundary knot degree + 1 times
  int dropped = 1;            ///< 1 leaves out the first B-spline, for the model's intercept
  /// For a natural spline, the two Householder vectors v, scaled so that the reflection is
  /// I − vvᵀ, that turn the boundary second derivatives into the first two coordinates.
  std::vector<std::vector<double>> reflections;

  [[nodiscard]] int size() const;
  /// Beyond the boundary a natural spline is linear, and any other goes on as its end piece.
  /// `values` needs room for two more than `size()`.
  void evaluate(double x, std::span<double> values) const;
};

struct SplineKnots {
  double left = 0;
  double right = 1;
  std::vector<double> interior;  ///< sorted, within the boundary
  bool intercept = false;
};

[[nodiscard]] Spline bSpline(const SplineKnots& knots, int degree);

[[nodiscard]] Spline naturalSpline(const SplineKnots& knots);

}  // namespace regression
