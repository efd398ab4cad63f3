#include "models/glm/separation.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "models/estimate.hpp"
#include "models/glm/newton.hpp"
#include "models/glm/whitened.hpp"
#include "models/regress.hpp"
#include "models/timeline.hpp"
#include "numeric/cone.hpp"
#include "numeric/order.hpp"

namespace regression {
namespace {

/// In whitened coordinates the direction found is either zero or at least 1 / √(2 levels) long.
constexpr double negligible = 1e-3;
constexpr double clearMargin = 1e-8;

/// Row i and another level k give the constraint (e_y − e_k) ⊗ q_i. The target is their sum.
class Search {
 public:
  Search(const Design& design, Frame frame, Outcomes outcomes)
      : basis_{.design = design}, frame_(std::move(frame)), outcomes_(outcomes) {
    basis_.design.responseExponent = 0;
    basis_.solution = regress(basis_.design, frame_);
  }

  Separation run() {
    ConeProjection cone(target());
    for (int round = 0; round < 200; ++round) {
      if (cone.point().norm() < negligible) return {rank(), frame_.rows};
      Separation found = measure(cone.point());
      if (!addViolated(cone)) return found;
      if (!cone.settle(negligible)) break;
    }
    refuseNoConvergence();
  }

 private:
  [[nodiscard]] int rank() const { return basis_.solution.rank(); }
  [[nodiscard]] int outcomeAt(int i) const { return outcomes_.of(frame_.responseAt(i)); }

  [[nodiscard]] Vector target() const {
    Matrix sums = Matrix::Zero(rank(), outcomes_.levels - 1);
    Block<double> factors(outcomes_.levels);
    project(basis_, frame_, Projecting::leverages, [&](int start, const Projected& block) {
      factors.setRows(block.rows());
      for (int i = 0; i < block.rows(); ++i) {
        const int own = outcomeAt(start + i);
        for (int k = 1; k < outcomes_.levels; ++k) {
          factors.column(k)[i / 2][i % 2] = own < 0 ? 0 : k == own ? outcomes_.levels - 1 : -1;
        }
      }
      factors.clearPadding();
      addRowMultiples(block.whitened, factors, sums);
    });
    return Eigen::Map<Vector>(sums.data(), sums.size());
  }

  /// Notes each row's worst constraint, and what the direction would separate if it broke none.
  Separation measure(const Vector& direction) {
    const Matrix coefficients =
        Eigen::Map<const Matrix>(direction.data(), rank(), outcomes_.levels - 1);
    const double length = direction.norm();
    Block<double> linear(outcomes_.levels);
    violations_.assign(frame_.rows.size(), 0);
    rivals_.resize(frame_.rows.size());
    std::vector<int> others;
    std::vector<int> ruledOut(outcomes_.levels);
    project(basis_, frame_, Projecting::leverages, [&](int start, const Projected& block) {
      setLinearPredictors(block.whitened, coefficients, linear);
      for (int i = 0; i < block.rows(); ++i) {
        const int outcome = outcomeAt(start + i);
        const int own = outcome >= 0 ? outcome : static_cast<int>(linear.at(i, 1) < 0);
        const double unit = length * std::sqrt(block.leverage(i));
        bool isClear = false;
        for (int k = 0; k < outcomes_.levels; ++k) {
          const double margin = (linear.at(i, own) - linear.at(i, k)) / unit;
          isClear = isClear || margin > clearMargin;
          ruledOut[k] += static_cast<int>(margin > clearMargin);
          if (!(-margin > violations_[start + i])) continue;
          violations_[start + i] = -margin;
          rivals_[start + i] = {own, k};
        }
        if (!isClear) others.push_back(frame_.rows[start + i]);
      }
    });
    return {rank(), Rows(std::move(others)), std::move(ruledOut)};
  }

  /// False if no row is wrong.
  bool addViolated(ConeProjection& cone) const {
    std::vector<int> worst = farthestOf(violations_, 200 + 2 * rank() * outcomes_.levels);
    std::erase_if(worst, [&](int i) { return violations_[i] < 4 * ConeProjection::tolerance; });
    const Frame few = reordered(frame_, worst);
    project(basis_, few, Projecting::leverages, [&](int start, const Projected& block) {
      for (int i = 0; i < block.rows(); ++i) {
        const auto [own, rival] = rivals_[worst[start + i]];
        Vector constraint = Vector::Zero(cone.point().size());
        for (int k = 0; k < rank(); ++k) {
          if (own > 0) constraint[(own - 1) * rank() + k] = block.whitened.at(i, k);
          if (rival > 0) constraint[(rival - 1) * rank() + k] = -block.whitened.at(i, k);
        }
        cone.add(std::move(constraint /= constraint.norm()));
      }
    });
    return !worst.empty();
  }

  Estimate basis_;
  Frame frame_;
  Outcomes outcomes_;
  std::vector<double> violations_;
  std::vector<std::pair<int, int>> rivals_;
};

}  // namespace

Separation separationOf(const Design& design, Frame frame, Outcomes outcomes) {
  frame.weights.reset();
  frame.offset.reset();
  return Search(design, std::move(frame), outcomes).run();
}

Rows overlappingRows(const Design& design, Frame frame, Outcomes outcomes) {
  const Rows all = frame.rows;
  Separation separation = separationOf(design, frame, outcomes);
  const int rank = separation.rank;
  while (separation.isIn(frame)) {
    frame.rows = separation.others;
    if (frame.rows.size() == 0) return frame.rows;
    separation = separationOf(design, frame, outcomes);
  }
  // The rows left must lie in a hyperplane, by the exact rule for aliasing. Beside one enormous
  // value, others can seem to.
  return separation.rank < rank ? frame.rows : all;
}

}  // namespace regression
