#include "models/estimate.hpp"

#include <algorithm>
#include <utility>
#include "formula/design_reader.hpp"
#include "numeric/dense.hpp"
#include "numeric/packed.hpp"

namespace regression {
namespace {

bool isHeld(const DesignColumn& column, const Design& design, const Frame& frame) {
  return std::ranges::all_of(column.pieces, [&](const Piece& piece) {
    if (piece.kind == Piece::Kind::power) return frame.sources[piece.owner].size() == 1;
    if (piece.kind == Piece::Kind::basis) {
      return frame.sources[design.bases[piece.owner].source].size() == 1;
    }
    return frame.factors[piece.owner].column.size() == 1;
  });
}

/// Only the columns and coefficients that give fitted values. The intercept takes in the columns
/// that have one value for all the rows, as most have in a plot of one predictor's effect.
Solution folded(const Estimate& estimate, const Frame& frame) {
  const Design& design = estimate.design;
  const Solution& whole = estimate.solution;
  Solution solution{.coefficients = whole.coefficients};
  MatrixOf<Extended> row;
  for (int j = 0; j < whole.rank(); ++j) {
    const int k = whole.kept[j];
    if (j == 0 || !design.intercept || frame.rows.size() <= blockRows ||
        !isHeld(design.columns[k], design, frame)) {
      solution.coefficients[solution.rank()] = whole.coefficients[j];
      solution.kept.push_back(k);
      continue;
    }
    if (row.size() == 0) {
      Frame first = frame;
      first.rows = Rows(std::vector{frame.rows[0]});
      row = designRows(design, first);
    }
    solution.coefficients[0] += whole.coefficients[j] * (row(k, 0) - whole.shift[k]);
  }
  solution.coefficients = VectorOf<Extended>(solution.coefficients.head(solution.rank()));
  return solution;
}

template <Precision Scalar>
void projectIn(const Estimate& estimate, const Frame& frame, Projecting depth,
               const std::function<void(int, Projected&)>& visit) {
  const Vector& shift = estimate.solution.shift;
  const Solution brief = depth == Projecting::fits ? folded(estimate, frame) : Solution();
  const Solution& solution = depth == Projecting::fits ? brief : estimate.solution;
  std::vector<Pack> packs;
  if (depth == Projecting::fits ||
      (depth == Projecting::lengths && frame.rows.size() > solution.rank())) {
    packs = packsOf(estimate.design, solution.kept, shift);
  }
  const bool levers = depth == Projecting::lengths && !packs.empty();
  const bool whitens = depth != Projecting::fits && !levers;
  const MatrixOf<Scalar> inverse = levers ? inverseProducts<Scalar>(solution) : MatrixOf<Scalar>();
  DesignReader<Scalar> reader(estimate.design, frame, solution.kept, shift, std::move(packs));
  const Projector<Scalar> projector(solution);
  Projected projected(whitens ? solution.rank() : 0);
  while (reader.next()) {
    projector.fit(reader.block(), projected);
    if (levers) leverPacked(reader.block(), inverse, projected);
    if (whitens) projector.whiten(reader.block(), projected);
    visit(reader.start(), projected);
  }
}

}  // namespace

double Estimate::stdError(const Vector& q) const {
  return sandwich ? std::sqrt(std::max(q.dot(times(*sandwich, q)), 0.0)) : sigma * q.norm();
}

void project(const Estimate& estimate, const Frame& frame, Projecting depth,
             const std::function<void(int, Projected&)>& visit) {
  (estimate.solution.extended ? projectIn<Extended> : projectIn<double>)(estimate, frame, depth,
                                                                         visit);
}

Vector whitenedRow(const Projected& block, int row) {
  Vector q(block.whitened.columns());
  for (int k = 0; k < q.size(); ++k) q[k] = block.whitened.at(row, k);
  return q;
}

}  // namespace regression
