#include "models/marquardt.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "numeric/random.hpp"

namespace regression {
namespace {

double columnLength(const Matrix& matrix, int column, int rows) {
  return lengthOf({matrix.col(column).data(), static_cast<std::size_t>(rows)});
}

CurvePoint pointAt(const CurveProblem& problem, Vector parameters, const std::vector<int>& linear) {
  const int p = parameters.size();
  if (!linear.empty()) problem.solveLinear(parameters, linear);
  Matrix columns = problem.linearised(parameters);
  CurvePoint point{std::move(parameters)};
  double length = 0;
  for (int k = 0; k <= p; ++k) {
    length = columnLength(columns, k, columns.rows());
    if (!std::isfinite(length)) return point;
  }
  point.residual = length;
  point.triangle = Triangle::ofColumns(std::move(columns));
  point.offset = columnLength(point.triangle.matrix(), p, p);
  return point;
}

/// The step that minimises ‖Jδ − e‖² + ‖Dδ‖².
Vector dampedStep(const Matrix& r, const Vector& damping) {
  const int p = damping.size();
  Matrix stacked = Matrix::Zero(2 * p, p + 1);
  for (int j = 0; j <= p; ++j) std::copy_n(r.col(j).data(), p, stacked.col(j).data());
  for (int j = 0; j < p; ++j) stacked(p + j, j) = damping[j];
  return Triangle::ofColumns(std::move(stacked)).regression();
}

/// The fall in the sum of squares, as a share of what the linear approximation promised.
double gainOf(const CurvePoint& from, const CurvePoint& to, Vector step) {
  step.conservativeResize(step.size() + 1);
  step[step.size() - 1] = -1;
  const double promised = lengthOf(spanOf(times(from.triangle.matrix(), step))) / from.residual;
  return (1 - std::pow(to.residual / from.residual, 2)) / (1 - promised * promised);
}

}  // namespace

CurveProblem CurveProblem::thinned(int most) const {
  const int n = response.size();
  if (n <= most) return *this;
  CurveProblem few{tape, Matrix(most, inputs.cols()), Vector(most), Vector(most)};
  Random random(1);
  for (int i = 0; i < most; ++i) {
    const int row = std::min(n - 1, static_cast<int>((i + random.uniform()) / most * n));
    for (int k = 0; k < inputs.cols(); ++k) few.inputs(i, k) = inputs(row, k);
    few.response[i] = response[row];
    few.rootWeights[i] = rootWeights[row];
  }
  return few;
}

Matrix CurveProblem::linearised(const Vector& parameters) const {
  Matrix columns = tape->run(parameters, inputs);
  double* cell = columns.data();
  const double* const y = response.data();
  const double* const roots = rootWeights.data();
  const int n = response.size();
  for (int k = 0; k < parameters.size(); ++k) {
    for (int i = 0; i < n; ++i) *cell++ *= roots[i];
  }
  for (int i = 0; i < n; ++i) cell[i] = (y[i] - cell[i]) * roots[i];
  return columns;
}

double CurveProblem::solveLinear(Vector& parameters, const std::vector<int>& linear) const {
  for (const int k : linear) parameters[k] = 0;
  const Matrix all = linearised(parameters);
  const auto count = static_cast<int>(linear.size());
  Matrix chosen(all.rows(), count + 1);
  for (int j = 0; j <= count; ++j) {
    const int k = j < count ? linear[j] : parameters.size();
    std::copy_n(all.col(k).data(), all.rows(), chosen.col(j).data());
    if (!std::isfinite(columnLength(chosen, j, all.rows()))) return INFINITY;
  }
  const Triangle triangle = Triangle::ofColumns(std::move(chosen));
  const Vector best = triangle.regression();
  for (int j = 0; j < count; ++j) parameters[linear[j]] = best[j];
  return triangle.matrix()(count, count);
}

double CurveProblem::noise() const {
  return 0x1p-52 * lengthOf(spanOf(response.cwiseProduct(rootWeights)));
}

int CurvePoint::firstRedundant() const {
  const Matrix& r = triangle.matrix();
  for (int k = 0; k < r.cols() - 1; ++k) {
    if (r(k, k) <= 1e-8 * columnLength(r, k, k + 1)) return k;
  }
  return -1;
}

CurvePoint descend(const CurveProblem& problem, Vector start, const std::vector<int>& linear,
                   int steps, double damping) {
  const double noise = problem.noise();
  CurvePoint point = pointAt(problem, std::move(start), linear);
  if (!std::isfinite(point.residual)) return point;
  Vector scales = Vector::Zero(point.parameters.size());
  double growth = 2;
  for (; steps > 0 && damping < 1e20 && point.offset > 1e-11 * point.residual + noise; --steps) {
    const Matrix& r = point.triangle.matrix();
    for (int k = 0; k < scales.size(); ++k) {
      if (!std::ranges::contains(linear, k))
        scales[k] = std::max(scales[k], columnLength(r, k, k + 1));
    }
    const Vector step = dampedStep(r, std::sqrt(damping) * scales);
    CurvePoint trial = pointAt(problem, point.parameters + step, linear);
    // Near the end the sum of squares no longer shows the progress, and the offset still does.
    const double rounding = 1e-13 * point.residual + 16 * noise;
    const bool isNear = point.offset * (point.offset / point.residual) <= rounding;
    if (isNear ? trial.offset < point.offset && trial.residual <= point.residual + rounding
               : trial.residual < point.residual) {
      const double gain = isNear ? 1 : std::clamp(gainOf(point, trial, step), 0.0, 1.0);
      damping *= std::max(1.0 / 3, 1 - std::pow(2 * gain - 1, 3));
      growth = 2;
      point = std::move(trial);
    } else {
      damping *= growth;
      growth *= 2;
    }
  }
  point.converged = point.offset <= 1e-6 * point.residual + 256 * noise;
  return point;
}

}  // namespace regression
