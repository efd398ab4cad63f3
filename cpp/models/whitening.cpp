#include "models/whitening.hpp"

#include <cmath>
#include <numbers>
#include <utility>

#include "messages/wording.hpp"
#include "models/criteria.hpp"
#include "models/least_squares.hpp"
#include "models/methods.hpp"

namespace regression {
namespace {

/// Of two upper triangular matrices.
MatrixOf<Extended> product(const MatrixOf<Extended>& a, const MatrixOf<Extended>& b) {
  MatrixOf<Extended> result(a.rows(), a.rows());
  for (int j = 0; j < a.rows(); ++j) {
    for (int k = 0; k <= j; ++k) {
      for (int i = 0; i <= k; ++i) result(i, j) += a(i, k) * b(k, j);
    }
  }
  return result;
}

}  // namespace

Fit startingFit(Design design, const Frame& frame, const FitOptions& options, int widest) {
  if (design.size() > widest) {
    refuse("tooLarge", concat({"The model has ", counted(design.size(), "coefficient"),
                               ", and the limit for ", titleOf(options.method), " is ",
                               numberText(widest), ". Remove some predictors."}));
  }
  Fit fit = fitLeastSquares(std::move(design), frame, options);
  if (fit.estimate.isExact()) {
    refuse("perfectFit",
           "Least squares fits every row exactly, so there are no errors to model. Use that.");
  }
  fit.summary = {.n = fit.summary.n,
                 .dfModel = fit.summary.dfModel,
                 .dfResidual = fit.summary.dfResidual,
                 .uncentred = fit.summary.uncentred};
  return fit;
}

void whiten(Solution& solution, const MatrixOf<Extended>& gram) {
  const int rank = solution.rank();
  NormalEquations equations{.crossProducts = gram, .shift = Vector::Zero(rank + 1)};
  equations.ingredients.resize(rank + 1);
  const Solution change = *solve<Extended>(equations);
  if (change.rank() < rank || !(change.residualSum > 0)) {
    refuse("illConditioned",
           "The errors’ covariance is so nearly singular that the coefficients cannot be found.");
  }
  for (int i = 0; i < rank; ++i) {
    Extended effect = change.effects[i];
    for (int k = i; k < rank; ++k) {
      solution.coefficients[i] += solution.inverse(i, k) * change.coefficients[k];
      effect += change.factor(i, k) * solution.effects[k];
    }
    solution.effects[i] = effect.high;
  }
  solution.factor = product(change.factor, solution.factor);
  solution.inverse = product(solution.inverse, change.inverse);
  solution.residualSum = change.residualSum;
}

double profiledLogLik(double residualSum, double n, double logDeterminant) {
  return -(n * (std::log(2 * std::numbers::pi * residualSum / n) + 1) + logDeterminant) / 2;
}

void setLikelihood(Fit& fit, double scaledLogLik, double n, int parameters) {
  const double logLik = scaledLogLik - n * fit.estimate.design.responseExponent * std::numbers::ln2;
  fit.summary.sigma = fit.estimate.unscaled(fit.estimate.sigma);
  setCriteria(fit.summary, logLik, n, parameters);
}

}  // namespace regression
