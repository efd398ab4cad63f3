#include "models/estimate.hpp"

#include "formula/design_reader.hpp"

namespace regression {
namespace {

template <Precision Scalar>
void projectIn(const Estimate& estimate, const Frame& frame, Projecting depth,
               const std::function<void(int, Projected&)>& visit) {
  const Solution& solution = estimate.solution;
  DesignReader<Scalar> reader(estimate.design, frame, solution.kept, solution.shift);
  const Projector<Scalar> projector(solution);
  Projected projected(depth == Projecting::leverages ? solution.rank() : 0);
  while (reader.next()) {
    projector.fit(reader.block(), projected);
    if (depth == Projecting::leverages) projector.whiten(reader.block(), projected);
    visit(reader.start(), projected);
  }
}

}  // namespace

double Estimate::stdError(const Vector& q) const {
  return sandwich ? std::sqrt(std::max(q.dot(sandwich->lazyProduct(q)), 0.0)) : sigma * q.norm();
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
