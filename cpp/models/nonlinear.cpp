#include "models/nonlinear.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "messages/wording.hpp"
#include "models/criteria.hpp"
#include "models/curved.hpp"
#include "models/nonlinear_setup.hpp"
#include "models/offers.hpp"

namespace regression {
namespace {

/// Plain steps first, which keep to the user's start. Where they lose their way, solving for the
/// linear parameters often finds it.
CurvePoint solved(const CurveProblem& problem, const Vector& start, double damping = usualDamping) {
  const double work =
      problem.response.size() * std::max(40.0, start.size() * (start.size() + 10.0));
  const auto steps = static_cast<int>(std::clamp(1.6e8 / work, 30.0, 2000.0));
  CurvePoint plain = descend(problem, start, {}, steps, damping);
  const std::vector<int> linear = problem.tape->linearParameters();
  if (plain.isSolution() || linear.empty() || !std::isfinite(plain.residual)) return plain;
  CurvePoint projected = descend(problem, start, linear, steps / 2);
  return projected.isSolution() ? std::move(projected) : std::move(plain);
}

/// On many rows, most of the way is first gone on a few, and the rest needs little damping.
CurvePoint solvedInStages(const CurveProblem& problem, const Vector& start) {
  constexpr int few = 2000;
  if (problem.response.size() <= 2 * few) return solved(problem, start);
  const CurvePoint rough = solved(problem.thinned(few), start);
  CurvePoint point = rough.isSolution() ? solved(problem, rough.parameters, 1e-7) : CurvePoint();
  return std::isfinite(point.residual) ? std::move(point) : solved(problem, start);
}

[[noreturn]] void refuseStart(const NonlinearSetup& setup) {
  const Matrix columns = setup.problem.linearised(setup.curve->parameters);
  std::vector<int> rows;
  for (int i = 0; i < columns.rows(); ++i) {
    if (!std::isfinite(Vector(columns.row(i)).sum()))
      rows.push_back(setup.sample.frame.rows[i] + 1);
  }
  refuse("notConverged",
         concat({"At the starting values, the curve or its slope is not a finite number",
                 rows.empty() ? "" : " in " + listedRows(rows),
                 ". Choose other starting values, or another curve."}));
}

void checkSolution(const NonlinearSetup& setup, const CurvePoint& point) {
  if (!std::isfinite(point.residual)) refuseStart(setup);
  if (const int k = point.firstRedundant(); k >= 0) {
    refuse("notConverged",
           concat({"The fit did not converge: the data cannot settle ",
                   inQuotes(setup.curve->tape.parameters()[k]),
                   ", because changing it does nothing that the other parameters cannot do. Try ",
                   "other starting values, or a curve with fewer parameters. Its parameters are ",
                   listedInQuotes(setup.curve->tape.parameters()), "."}));
  }
  if (!point.converged) {
    refuse("notConverged",
           "The fit did not converge. Choose starting values that put the curve nearer the points. "
           "If that does not help, the data may not have this curve’s shape.");
  }
}

void addLikelihood(Summary& summary, const Frame& frame, double residual, int p) {
  const double n = summary.n;
  double logLik = -n * (std::log(2 * std::numbers::pi / n) + 1 + 2 * std::log(residual)) / 2;
  for (int i = 0; frame.weights && i < frame.rows.size(); ++i) {
    if (frame.weightAt(i) > 0) logLik += std::log(frame.weightAt(i)) / 2;
  }
  setCriteria(summary, logLik, n, p + 1);
}

/// σ²(JᵀJ)⁻¹, by way of σR⁻¹, which is in range whenever the answer is.
Matrix covarianceOf(const ParametricCurve& curve) {
  const int p = curve.parameters.size();
  Matrix half(p, p);
  for (int k = 0; k < p; ++k)
    half.col(k) = curve.triangle.forward(curve.sigma * Vector::Unit(p, k));
  return transposeProduct(half, half);
}

}  // namespace

Model nonlinearModel(const Table& table, const std::string& formula, const FitOptions& options) {
  NonlinearSetup setup(table, formula, options);
  auto& [sample, fit, curve, problem] = setup;
  CurvePoint point = solvedInStages(problem, curve->parameters);
  checkSolution(setup, point);
  const int p = point.parameters.size();
  curve->parameters = point.parameters;
  curve->triangle = std::move(point.triangle);

  curve->sigma = 1;  // Which makes each squared standard error a leverage, but for the weight.
  auto [fitted, leverages] = curve->at(sample.frame, true);
  for (int i = 0; double& value : leverages) value *= value * sample.frame.weightAt(i++);
  adoptCurve(fit, sample.frame,
             {std::move(fitted), std::move(leverages), static_cast<double>(p),
              static_cast<double>(weightedCount(sample.frame) - p)});
  curve->sigma = *fit.summary.sigma;
  if (curve->sigma > 0) addLikelihood(fit.summary, sample.frame, point.residual, p);
  fit.estimate.parameters = {curve->tape.parameters(), {}, curve->parameters, covarianceOf(*curve)};
  fit.offers.append_range(std::array{Offer::coefficients, Offer::covariance, Offer::curve});
  return {std::move(fit), std::move(sample), table, options};
}

Model unfittedModel(const Table& table, const std::string& formula, const FitOptions& options) {
  NonlinearSetup setup(table, formula, options);
  auto& [sample, fit, curve, problem] = setup;
  fit.rows.fitted = curve->at(sample.frame, false).estimate;
  for (int i = 0; const double value : fit.rows.fitted) {
    fit.rows.residuals.push_back(problem.response[i++] - value);
  }
  fit.offers = {Offer::rows, Offer::curve};
  return {std::move(fit), std::move(sample), table, options};
}

}  // namespace regression
