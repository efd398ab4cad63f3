#include "inference/working.hpp"

#include <algorithm>
#include <cmath>

#include "formula/design_reader.hpp"
#include "inference/coefficients.hpp"
#include "inference/wald.hpp"
#include "models/regress.hpp"
#include "numeric/extended_loops.hpp"
#include "numeric/moments.hpp"

namespace regression {
namespace {

/// Of each scaled design column and then the response, over the fitted rows and without weights.
/// They are the lengths of what an intercept leaves.
Vector columnSpreads(const Model& model) {
  const int added = model.design().intercept ? 0 : 1;
  Estimate plain = model.estimate();
  if (added > 0 || model.frame().weights) {
    plain.design.intercept = true;
    plain.design.columns.insert(plain.design.columns.begin(), added, {});
    Frame frame = model.frame();
    frame.weights.reset();
    plain.solution = regress(plain.design, frame);
  }
  const Matrix columns = coordinatesOf(plain).cast<double>();
  Vector spreads(columns.cols() - added);
  for (int k = added; k < columns.cols(); ++k) {
    const double* centred = columns.col(k).data() + 1;
    const double left = k == plain.design.size() ? plain.solution.residualSum : 0;
    spreads[k - added] = std::sqrt(dotProduct(centred, centred, columns.rows() - 1) + left);
  }
  return spreads;
}

}  // namespace

MatrixOf<Extended> coordinatesOf(const Estimate& estimate) {
  const Solution& solution = estimate.solution;
  const int rank = solution.rank();
  MatrixOf<Extended> columns(rank, estimate.design.size() + 1);
  for (int k = 0; const auto& column : columnVectors(estimate))
    std::copy_n(column.data(), rank, columns.col(k++).data());
  for (int j = 0; j < rank; ++j) {
    addMultiple(columns.col(estimate.design.size()).data(), solution.coefficients[j],
                &solution.factor(0, j), j + 1);
  }
  for (int k = 0; k < columns.cols(); ++k)
    columns(0, k) += solution.factor(0, 0) * solution.shift[k];
  return columns;
}

Matrix shownRows(const Design& design, const Frame& frame) {
  Matrix rows = designRows(design, frame).cast<double>().transpose();
  for (int k = 0; k < design.size(); ++k) {
    for (double& value : rows.col(k)) value = std::ldexp(value, design.exponentOf(k));
  }
  return rows;
}

DesignHead designHeadOf(const Model& model) {
  Frame first = model.frame();
  int count = 0;
  first.rows = first.rows.where([&](int /*row*/) { return count++ < 5; });
  DesignHead shown{.head = shownRows(model.design(), first)};
  for (const auto& column : model.design().columns) shown.columns.push_back(column.name);
  return shown;
}

NormalEquationsShown normalEquationsOf(const Model& model) {
  const Design& design = model.design();
  const int p = design.size();
  const MatrixOf<Extended> columns = coordinatesOf(model.estimate());
  const auto product = [&](int i, int j) {
    const int exponent =
        design.exponentOf(i) + (j < p ? design.exponentOf(j) : design.responseExponent);
    return std::ldexp(
        dotProduct(&columns(0, i), &columns(0, j), std::min<int>(i + 1, columns.rows())).high,
        exponent);
  };
  NormalEquationsShown shown{Matrix(p, p), Vector(p), unscaledCovarianceOf(model.estimate())};
  for (int i = 0; i < p; ++i) {
    for (int j = i; j < p; ++j) shown.xtx(i, j) = shown.xtx(j, i) = product(i, j);
    shown.xty[i] = product(i, p);
  }
  return shown;
}

Vector standardUnits(const Model& model) {
  const Design& design = model.design();
  const Vector spreads = columnSpreads(model);
  const double ofResponse = model.fit().summary.rSquared ? spreads[design.size()] : NAN;
  Vector units(design.size());
  for (int k = 0; k < design.size(); ++k) {
    units[k] = std::ldexp(spreads[k] / ofResponse, design.exponentOf(k) - design.responseExponent);
  }
  return units;
}

std::vector<StandardizedCoefficient> standardizedCoefficientsOf(const Model& model) {
  const auto coefficients = coefficientsOf(model.estimate());
  const Vector units = standardUnits(model);
  std::vector<StandardizedCoefficient> table;
  for (int k = model.design().intercept; k < units.size(); ++k) {
    const Coefficient& row = coefficients[k];
    table.push_back({row.term, defined(row.estimate.value_or(NAN) * units[k])});
  }
  return table;
}

std::optional<double> multipleCorrelationOf(const Model& model) {
  const Summary& summary = model.fit().summary;
  if (!summary.uncentred && !model.frame().offset && !model.frame().weights) {
    return summary.dfModel > 0 ? defined(std::sqrt(summary.rSquared.value_or(NAN))) : std::nullopt;
  }
  return defined(correlation(numbersAt(*model.frame().response, model.rows()), model.fitted()));
}

}  // namespace regression
