#include "models/scores.hpp"

#include <algorithm>
#include <utility>

#include "formula/design_reader.hpp"
#include "numeric/row_sums.hpp"

namespace regression {
namespace {

/// `visit` gets each row's position and (q, e).
void visitRows(const Estimate& estimate, const Frame& frame,
               const std::function<void(int, const double*)>& visit) {
  const int rank = estimate.solution.rank();
  std::vector<double> row(rank + 1);
  project(estimate, frame, Projecting::leverages, [&](int start, const Projected& block) {
    for (int i = 0; i < block.rows(); ++i) {
      for (int k = 0; k < rank; ++k) row[k] = block.whitened.at(i, k);
      row[rank] = block.residual(i);
      visit(start + i, row.data());
    }
  });
}

/// Whitening is linear, so it is done once to each total and not to every row.
template <Precision Scalar>
Matrix clusterSumsIn(const Estimate& estimate, const Frame& frame, const std::vector<int>& ends) {
  const Solution& solution = estimate.solution;
  const int rank = solution.rank();
  DesignReader<Scalar> reader(estimate.design, frame, solution.kept, solution.shift,
                              packsOf(estimate.design, solution.kept, solution.shift));
  const Block<Scalar>& block = reader.block();
  const Projector<Scalar> projector(solution);
  Projected projected(rank);
  CrossProducts sums(rank);
  Block<Scalar> totals(rank + 1);
  VectorOf<Scalar> total = VectorOf<Scalar>::Zero(rank);
  auto end = ends.begin();
  while (reader.next()) {
    projector.fit(block, projected);
    for (int i = 0; i < block.rows(); ++i) {
      const Scalar residual = frame.weightAt(reader.start() + i) * projected.residual(i);
      for (int k = 0; k < block.columns() - 1; ++k) {
        addProduct(total[block.placeAt(i, k)], residual, block.at(i, k));
      }
      if (reader.start() + i + 1 < *end) continue;
      for (int k = 0; k < rank; ++k) totals.set(totals.rows(), k, std::exchange(total[k], 0));
      totals.setRows(totals.rows() + 1);
      if (++end != ends.end() && totals.rows() < blockRows) continue;
      totals.clearPadding();
      projector.whiten(totals, projected);
      sums.add(projected.whitened);
      totals.setRows(0);
    }
  }
  return sums.total().cast<double>();
}

}  // namespace

Matrix clusterSums(const Estimate& estimate, const Frame& frame, const std::vector<int>& ends) {
  return (estimate.solution.extended ? clusterSumsIn<Extended>
                                     : clusterSumsIn<double>)(estimate, frame, ends);
}

// Rows j apart share lag + 1 − j of the windows of lag + 1 rows, so the windows' totals will do.
Matrix bartlettSums(const Estimate& estimate, const Frame& frame, int lag) {
  const int rank = estimate.solution.rank();
  RowSums sums(rank);
  std::vector<double> window(static_cast<std::size_t>(rank) * (lag + 1));
  std::vector<double> total(rank);
  const auto slide = [&](int i, double residual, const double* q) {
    double* oldest = &window[i % (lag + 1) * rank];
    for (int k = 0; k < rank; ++k) {
      total[k] = (total[k] - oldest[k]) + residual * q[k];
      oldest[k] = residual * q[k];
    }
    sums.add(total);
  };
  visitRows(estimate, frame,
            [&](int i, const double* z) { slide(i, frame.weightAt(i) * z[rank], z); });
  for (int i = 0; i < lag; ++i) slide(frame.rows.size() + i, 0, total.data());
  return sums.total() * (1.0 / (lag + 1));
}

StepSums stepSums(const Estimate& estimate, const Frame& frame, const std::vector<int>& kinds) {
  const int size = estimate.solution.rank() + 1;
  RowSums first(size);
  std::vector byKind(std::ranges::max(kinds) + 1, RowSums(2 * size));
  std::vector<double> step(2 * size);
  double* const before = &step[size];
  visitRows(estimate, frame, [&](int i, const double* z) {
    for (int k = 0; k < size; ++k) step[k] = z[k] - before[k];
    (i == 0 ? first : byKind[kinds[i]]).add(step);
    std::copy_n(z, size, before);
  });
  StepSums sums{first.total()};
  for (RowSums& kind : byKind) sums.byKind.push_back(kind.total());
  return sums;
}

Matrix whitenedWithResiduals(const Estimate& estimate, const Frame& frame) {
  Matrix columns(frame.rows.size(), estimate.solution.rank() + 1);
  visitRows(estimate, frame, [&](int i, const double* z) {
    for (int k = 0; k < columns.cols(); ++k) columns(i, k) = z[k];
  });
  return columns;
}

}  // namespace regression
