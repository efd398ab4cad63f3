#include "diagnostics/durbin_watson.hpp"

#include <cmath>

#include "diagnostics/difference_form.hpp"
#include "diagnostics/time_order.hpp"
#include "numeric/cross_products.hpp"
#include "numeric/distributions.hpp"

namespace regression {
namespace {

constexpr double mostExactWork = 2e6;

double statisticOf(const Model& model) {
  const auto e = scaledResiduals(model);
  double steps = 0;
  double squares = e[0] * e[0];
  for (std::size_t i = 1; i < e.size(); ++i) {
    steps += (e[i] - e[i - 1]) * (e[i] - e[i - 1]);
    squares += e[i] * e[i];
  }
  return steps / squares;
}

/// Qᵀ, where Q's orthonormal columns span the weighted design.
Matrix basisOf(const Model& model) {
  Matrix basis(model.estimate().solution.rank(), model.rows().size());
  project(model.estimate(), model.frame(), Projecting::leverages,
          [&](int start, const Projected& block) {
            for (int i = 0; i < block.rows(); ++i) {
              const double root = std::sqrt(model.frame().weightAt(start + i));
              for (int k = 0; k < basis.rows(); ++k) {
                basis(k, start + i) = root * block.whitened.at(i, k);
              }
            }
          });
  return basis;
}

/// tr(MA) and tr(MAMA), where M = I − QQᵀ.
struct Traces {
  double first = 0;
  double second = 0;
};

/// QᵀAQ is the cross-product of Q's differences, and the rows of AQ are their differences.
Traces tracesOf(const Model& model) {
  const int rank = model.estimate().solution.rank();
  CrossProducts sums(rank);
  std::vector<double> lastRow(rank);
  std::vector<double> lastStep(rank);
  double bends = 0;  // ‖AQ‖²
  project(model.estimate(), model.frame(), Projecting::leverages, [&](int start, Projected& block) {
    for (int i = 0; i < block.rows(); ++i) {
      const double root = std::sqrt(model.frame().weightAt(start + i));
      for (int k = 0; k < rank; ++k) {
        const double q = root * block.whitened.at(i, k);
        const double step = start + i == 0 ? 0 : q - lastRow[k];
        bends += (step - lastStep[k]) * (step - lastStep[k]);
        lastRow[k] = q;
        lastStep[k] = step;
        block.whitened.column(k)[i / 2][i % 2] = step;
      }
    }
    sums.add(block.whitened);
  });
  const MatrixOf<Extended> form = sums.total();
  const double n = model.estimate().n;
  Traces traces{2 * (n - 1), 2 * (3 * n - 4) - 2 * bends};
  for (int k = 0; k < rank; ++k) {
    traces.first -= form(k, k).high;
    traces.second -= 2 * lastStep[k] * lastStep[k];
    for (int j = 0; j < rank; ++j) traces.second += form(j, k).high * form(j, k).high;
  }
  return traces;
}

}  // namespace

Test approximateDurbinWatson(const Model& model) {
  const double d = statisticOf(model);
  const double df = model.estimate().dfResidual;
  const auto [first, second] = tracesOf(model);
  const double mean = first / df;
  const double variance = 2 * (second - first * mean) / (df * (df + 2));
  const double size = mean * (4 - mean) / variance - 1;
  return {
      .statistic = d,
      .pValue = defined(lowerBeta(d / 4, size * mean / 4, size * (1 - mean / 4))),
      .approximation = "From the beta distribution with the statistic’s exact mean and variance."};
}

Test durbinWatsonOf(const Model& model, const SequenceQuery& query) {
  const Subfit fit = inTimeOrder(model, query.time);
  if (const auto reason = whyNoResiduals(*fit)) return withheldTest(*reason);
  const Estimate& estimate = fit->estimate();
  if (estimate.n * std::pow(estimate.solution.rank() + 2, 2) > mostExactWork) {
    return approximateDurbinWatson(*fit);
  }
  const double d = statisticOf(*fit);
  return {.statistic = d, .pValue = lowerDifferenceRatio(d, basisOf(*fit))};
}

}  // namespace regression
