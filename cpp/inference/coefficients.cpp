#include "inference/coefficients.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "numeric/distributions.hpp"
#include "numeric/extended_loops.hpp"

namespace regression {
namespace {

double withoutRounding(const Estimate& estimate, double value, const Vector& q) {
  return std::abs(value) <= estimate.roundingLevel * q.norm() ? 0 : value;
}

/// T M Tᵀ over all the columns, where each coefficient has 2^exponent times its column's scale.
Matrix transformed(const Estimate& estimate, const Matrix* middle, double factor, int exponent) {
  const Design& design = estimate.design;
  const auto& kept = estimate.solution.kept;
  const Matrix t = unwhitening(estimate).transpose();
  const Matrix right = middle ? transposeProduct(*middle, t) : Matrix(factor * t);
  Matrix result = Matrix::Constant(design.size(), design.size(), NAN);
  for (int j = 0; j < t.cols(); ++j) {
    for (int i = 0; i <= j; ++i) {
      const int scale = 2 * exponent - design.exponentOf(kept[i]) - design.exponentOf(kept[j]);
      result(kept[i], kept[j]) = result(kept[j], kept[i]) =
          std::ldexp(dotProduct(&t(i, i), &right(i, j), t.rows() - i), scale);
    }
  }
  return result;
}

Coefficient waldRow(const Estimate& estimate, double critical, std::string term, double b,
                    double error) {
  const double statistic = error > 0 ? b / error : NAN;
  return {std::move(term),
          defined(b),
          defined(error),
          defined(statistic),
          defined(twoSidedT(statistic, estimate.dfTests)),
          defined(b - critical * error),
          defined(b + critical * error)};
}

std::vector<Coefficient> tableOf(const Parameters& parameters, const Estimate& estimate) {
  const double critical = criticalT(estimate.level, estimate.dfTests);
  std::vector<Coefficient> table;
  for (int k = 0; k < parameters.estimates.size(); ++k) {
    table.push_back(waldRow(estimate, critical, parameters.terms[k], parameters.estimates[k],
                            std::sqrt(parameters.covariance(k, k))));
    if (!parameters.responses.empty()) table.back().response = parameters.responses[k];
  }
  return table;
}

}  // namespace

Matrix unwhitening(const Estimate& estimate) {
  Matrix t = estimate.solution.inverse.cast<double>();
  if (estimate.design.intercept)
    t.row(0) =
        contrastOf(estimate.solution, unitWeights(estimate.solution, 0)).direction.cast<double>();
  return t;
}

std::vector<Coefficient> coefficientsOf(const Estimate& estimate) {
  if (estimate.parameters) return tableOf(*estimate.parameters, estimate);
  const Design& design = estimate.design;
  const Solution& solution = estimate.solution;
  const Matrix t = unwhitening(estimate);
  const double critical = criticalT(estimate.level, estimate.dfTests);

  std::vector<Coefficient> table;
  table.reserve(design.size());
  for (const auto& column : design.columns) table.push_back({column.name});
  for (int j = 0; j < solution.rank(); ++j) {
    const int k = solution.kept[j];
    const Vector q = t.row(j);
    const double scaled = design.intercept && k == 0
                              ? contrastOf(solution, unitWeights(solution, 0)).estimate.high
                              : solution.coefficients[j].high;
    const int exponent = design.responseExponent - design.exponentOf(k);
    const double b = std::ldexp(withoutRounding(estimate, scaled, q), exponent);
    const double error = std::ldexp(estimate.stdError(q), exponent);
    table[k] = waldRow(estimate, critical, table[k].term, b, error);
  }
  return table;
}

Matrix covarianceOf(const Estimate& estimate) {
  if (estimate.parameters) return estimate.parameters->covariance;
  return transformed(estimate, estimate.sandwich ? &*estimate.sandwich : nullptr,
                     estimate.sigma * estimate.sigma, estimate.design.responseExponent);
}

Matrix unscaledCovarianceOf(const Estimate& estimate) {
  return transformed(estimate, nullptr, 1, 0);
}

bool isEstimable(const Estimate& estimate, const VectorOf<Extended>& weights) {
  const Solution& solution = estimate.solution;
  const VectorOf<Extended> z = shifted(solution, weights);
  const double size = z.cast<double>().cwiseAbs().maxCoeff();
  return std::ranges::all_of(solution.aliases, [&](const Alias& alias) {
    const Extended own = weights[alias.column] - weights[0] * solution.shift[alias.column];
    const Extended implied =
        dotProduct(alias.combination.data(), z.data(), alias.combination.size());
    return std::abs((own - implied).high) <= 1e-7 * std::max(size, std::abs(own.high));
  });
}

Combination combine(const Estimate& estimate, const VectorOf<Extended>& weights) {
  const auto [value, direction] = contrastOf(estimate.solution, weights);
  const Vector q = direction.cast<double>();
  return {estimate.unscaled(withoutRounding(estimate, value.high, q)),
          estimate.unscaled(estimate.stdError(q))};
}

}  // namespace regression
