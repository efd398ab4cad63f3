#include "diagnostics/collinearity.hpp"

#include <algorithm>
#include <cmath>

#include "inference/coefficients.hpp"
#include "models/regress.hpp"
#include "numeric/volume.hpp"

namespace regression {

Inflation inflationOf(const Solution& solution, bool intercept, const std::vector<int>& positions) {
  const auto df = static_cast<int>(positions.size());
  if (df == 0) return {};
  // A set of columns and all the others have one GVIF, so the smaller set will do.
  const int size = solution.rank() - intercept;
  std::vector<int> others;
  for (int j = intercept; j < solution.rank(); ++j) {
    if (!std::ranges::binary_search(positions, j)) others.push_back(j);
  }
  const std::vector<int>& chosen = 2 * df <= size ? positions : others;

  // With C the centred cross-products, it is det C_jj × det (C⁻¹)_jj.
  Matrix columns(size, chosen.size());
  Matrix duals(size, chosen.size());
  for (int j = 0; j < columns.cols(); ++j) {
    for (int i = 0; i < size; ++i) {
      columns(i, j) = solution.factor(i + intercept, chosen[j]).high;
      duals(i, j) = solution.inverse(chosen[j], i + intercept).high;
    }
  }
  const double logGvif = 2 * std::max(logVolume(columns) + logVolume(duals), 0.0);
  return {.df = df,
          .gvif = std::exp(logGvif),
          .perColumn = std::exp(logGvif / df),
          .adjusted = std::exp(logGvif / (2 * df))};
}

std::vector<Inflation> vifOf(const Model& model) {
  const Design& design = model.design();
  const Solution& solution = model.estimate().solution;
  std::vector<Inflation> all;
  for (int term = 0; term < std::ssize(design.terms); ++term) {
    std::vector<int> positions;
    for (int j = 0; j < solution.rank(); ++j) {
      if (design.columns[solution.kept[j]].term == term) positions.push_back(j);
    }
    all.push_back(inflationOf(solution, design.intercept, positions));
    all.back().term = design.termLabel(term);
  }
  return all;
}

double conditionNumberOf(const Model& model) {
  // X = QF, with F the factor with its shifts undone. The least singular value of F is found as
  // the greatest of its inverse, which keeps its digits however small it is.
  const Solution& solution = model.estimate().solution;
  const int rank = solution.rank();
  Matrix factor(rank, rank);
  Matrix inverse = unwhitening(model.estimate());
  for (int j = 0; j < rank; ++j) {
    for (int i = 0; i < rank; ++i) factor(i, j) = solution.factor(i, j).high;
    factor(0, j) += factor(0, 0) * solution.shift[solution.kept[j]];
  }
  for (int j = 0; j < rank; ++j) {
    const double length = factor.col(j).norm();
    for (int i = 0; i < rank; ++i) {
      factor(i, j) /= length;
      inverse(j, i) *= length;
    }
  }
  return spectralNorm(factor) * spectralNorm(inverse);
}

Design withColumns(const Design& design, std::span<const int> columns) {
  Design chosen = design;
  chosen.intercept = true;
  chosen.columns.assign(1, {});
  for (const int k : columns) chosen.columns.push_back(design.columns[k]);
  return chosen;
}

PredictorCorrelations predictorCorrelationsOf(const Model& model) {
  constexpr std::size_t most = 12;
  const auto kept = std::span(model.estimate().solution.kept).subspan(model.design().intercept);
  const Design design = withColumns(model.design(), kept.first(std::min(kept.size(), most)));
  const Solution solution = regress(design, model.frame());
  const int size = solution.rank() - 1;
  const auto product = [&](int j, int k) {
    double total = 0;
    for (int i = 1; i <= size; ++i)
      total += solution.factor(i, j).high * solution.factor(i, k).high;
    return total;
  };
  PredictorCorrelations result{.correlations = Matrix(size, size)};
  for (int j = 1; j <= size; ++j) {
    result.columns.push_back(design.columns[solution.kept[j]].name);
    for (int k = 1; k <= size; ++k) {
      result.correlations(j - 1, k - 1) = product(j, k) / std::sqrt(product(j, j) * product(k, k));
    }
  }
  return result;
}

}  // namespace regression
