#include <algorithm>
#include <cmath>
#include <utility>

#include "models/glm/multinomial.hpp"
#include "models/restore_design.hpp"

namespace regression {
namespace {

VectorOf<Extended> numbersFrom(const SavedNumbers& saved) {
  checkSaved(saved.low.empty() || saved.low.size() == saved.high.size());
  VectorOf<Extended> numbers(saved.high.size());
  for (int i = 0; i < numbers.size(); ++i)
    numbers[i] = {saved.high[i], saved.low.empty() ? 0 : saved.low[i]};
  return numbers;
}

Matrix symmetricFrom(const SavedGappy& triangle, int size) {
  checkSaved(std::ssize(triangle) == size * (size + 1) / 2);
  Matrix matrix(size, size);
  for (int j = 0, next = 0; j < size; ++j) {
    for (int i = 0; i <= j; ++i) matrix(i, j) = matrix(j, i) = triangle[next++].value_or(NAN);
  }
  return matrix;
}

/// Fills in the factor, and from it the inverse and the effects.
void addFactor(const VectorOf<Extended>& triangle, Solution& solution) {
  const int rank = solution.rank();
  checkSaved(triangle.size() == rank * (rank + 1) / 2);
  auto& factor = solution.factor = MatrixOf<Extended>(rank, rank);
  auto& inverse = solution.inverse = MatrixOf<Extended>(rank, rank);
  VectorOf<Extended> effects(rank);
  for (int j = 0, next = 0; j < rank; ++j) {
    for (int i = 0; i <= j; ++i) {
      factor(i, j) = triangle[next++];
      effects[i] += factor(i, j) * solution.coefficients[j];
    }
    inverse(j, j) = 1;
    for (int k = j; k >= 0; --k) {
      inverse(k, j) = inverse(k, j) / factor(k, k);
      for (int i = 0; i < k; ++i) inverse(i, j) -= factor(i, k) * inverse(k, j);
    }
  }
  solution.effects = effects.cast<double>();
}

Solution solutionFrom(const SavedSolution& saved, const Design& design) {
  Solution solution{.extended = !saved.factor.low.empty(),
                    .shift = Eigen::Map<const Vector>(saved.shift.data(), std::ssize(saved.shift)),
                    .kept = saved.kept,
                    .coefficients = numbersFrom(saved.coefficients)};
  checkSaved(solution.shift.size() == design.size() + 1 && solution.rank() > 0 &&
             solution.rank() <= design.size() && solution.coefficients.size() == solution.rank());
  for (const int k : solution.kept) checkIndex(k, design.columns);
  for (const auto& [column, combination] : saved.aliases) {
    checkIndex(column, design.columns);
    checkSaved(combination.high.size() <= saved.kept.size());
    solution.aliases.push_back({column, numbersFrom(combination)});
  }
  addFactor(numbersFrom(saved.factor), solution);
  return solution;
}

Parameters parametersFrom(const SavedParameters& saved) {
  const auto& [terms, responses, estimates, covariance] = saved;
  const auto count = static_cast<int>(terms.size());
  checkSaved(count <= 2 * mostCoefficients && estimates.size() == terms.size() &&
             (responses.empty() || responses.size() == terms.size()));
  Parameters parameters{terms, responses, Vector(count), symmetricFrom(covariance, count)};
  for (int k = 0; k < count; ++k) parameters.estimates[k] = estimates[k].value_or(NAN);
  return parameters;
}

void addLevels(const SavedLevels& saved, Fit& fit) {
  const Estimate& estimate = fit.estimate;
  const auto others = std::ssize(saved.names) - 1;
  const auto count = others * estimate.solution.rank();
  checkSaved(others > 0 && estimate.link == Link::logit && estimate.parameters &&
             std::ssize(estimate.parameters->terms) == others * estimate.design.size() &&
             std::ssize(saved.coefficients) == count &&
             std::ssize(saved.spread) == count * (count + 1) / 2);
  Solution solution{.kept = std::vector<int>(count),
                    .coefficients = numbersFrom({saved.coefficients})};
  solution.inverse = MatrixOf<Extended>(count, count);
  for (int j = 0, next = 0; j < count; ++j) {
    solution.kept[j] = j;
    for (int i = 0; i <= j; ++i) solution.inverse(i, j) = saved.spread[next++];
  }
  auto own = std::make_shared<MultinomialParticulars>();
  own->levels = saved.names;
  own->maximum = {{.design = estimate.design, .solution = estimate.solution}, std::move(solution)};
  adoptLevels(fit, std::move(own));
}

/// They follow from the effects and σ, so the analysis of variance needs no rows.
void addSumsOfSquares(Fit& fit) {
  const Estimate& estimate = fit.estimate;
  const Vector& effects = estimate.solution.effects;
  const double explained = effects.tail(effects.size() - estimate.design.intercept).norm();
  const double regression = std::pow(estimate.unscaled(explained), 2);
  const double residual = estimate.dfResidual * std::pow(estimate.unscaled(estimate.sigma), 2);
  fit.sumsOfSquares = {regression, residual, regression + residual};
  fit.offers.push_back(Offer::sumsOfSquares);
}

}  // namespace

Model restoredModel(const SavedModel& saved, double level) {
  Fit fit{.summary = saved.summary, .warnings = saved.warnings, .statistics = saved.statistics};
  for (const Offer offer : offersWithoutRows) {
    if (std::ranges::contains(saved.offers, offer)) fit.offers.push_back(offer);
  }
  Estimate& estimate = fit.estimate = {
      .design = designFrom(saved.design),
      .n = saved.summary.n,
      .dfResidual = saved.summary.dfResidual,
      .dfTests = saved.dfTests.value_or(INFINITY),
      .sigma = saved.sigma.value_or(NAN),
      .roundingLevel = saved.solution.roundingLevel,
      .level = checkedLevel(level),
      .link = saved.link,
      .hasValueIntervals = std::ranges::contains(fit.offers, Offer::valueIntervals)};
  estimate.solution = solutionFrom(saved.solution, estimate.design);
  if (!saved.solution.sandwich.empty()) {
    estimate.sandwich = symmetricFrom(saved.solution.sandwich, estimate.solution.rank());
  }
  if (!saved.parameters.terms.empty()) estimate.parameters = parametersFrom(saved.parameters);
  if (saved.levels) addLevels(*saved.levels, fit);
  const bool minimisesSquares = saved.method == Method::ols || saved.method == Method::gls;
  if (minimisesSquares && !estimate.parameters && saved.sigma) addSumsOfSquares(fit);
  RowDigest digest{profilesFrom(saved.design, estimate.design), saved.greatestLeverage};
  return {
      std::move(fit), saved.formula, {.method = saved.method, .level = level}, std::move(digest)};
}

}  // namespace regression
