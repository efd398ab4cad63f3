#include <algorithm>
#include <array>
#include <cmath>

#include "models/glm/scoring.hpp"
#include "models/glm/softmax.hpp"
#include "models/glm/whitened.hpp"
#include "numeric/cross_products.hpp"
#include "numeric/exponential.hpp"
#include "numeric/positive_definite.hpp"

namespace regression {
namespace {

/// The information is a sum over pairs of levels of (e_j − e_k)(e_j − e_k)ᵀ ⊗ Σ w p_j p_k qqᵀ,
/// in which nothing cancels.
class Sums {
 public:
  Sums(int rank, int levels)
      : levels_(levels),
        pairs_(levels * (levels - 1) / 2, CrossProducts(rank)),
        scaled_(rank),
        score_(Matrix::Zero(rank, levels - 1)) {}

  void add(const Frame& frame, int start, const Block<double>& rows, Block<double>& shares) {
    std::array<Pair, blockRows / 2> weights{};
    for (int i = 0; i < rows.rows(); ++i) weights[i / 2][i % 2] = frame.weightAt(start + i);
    for (int j = 0, pair = 0; j < levels_; ++j) {
      for (int k = 0; k < j; ++k) {
        std::array<Pair, blockRows / 2> roots{};
        for (int i = 0; i < rows.pairs(); ++i) {
          const Pair both = shares.column(j)[i] * shares.column(k)[i] + leastWorkingWeight;
          roots[i] = __builtin_elementwise_sqrt(weights[i] * both);
          local.totalWeight += roots[i][0] * roots[i][0] + roots[i][1] * roots[i][1];
        }
        scaled_ = rows;
        scaleRows(scaled_, roots.data());
        pairs_[pair++].add(scaled_);
      }
    }
    for (int i = 0; i < rows.rows(); ++i) {
      toResiduals(shares, i, static_cast<int>(frame.responseAt(start + i)), weights[i / 2][i % 2]);
    }
    addRowMultiples(rows, shares, score_);
  }

  [[nodiscard]] std::optional<Solution> newton() const {
    const auto rank = static_cast<int>(score_.rows());
    Matrix information = Matrix::Zero(score_.size(), score_.size());
    const auto include = [&](int j, int k, const MatrixOf<Extended>& sums) {
      for (int cell = 0; j > 0 && k > 0 && cell < rank * rank; ++cell) {
        information((j - 1) * rank + cell % rank, (k - 1) * rank + cell / rank) +=
            j == k ? sums(cell).high : -sums(cell).high;
      }
    };
    for (int j = 0, pair = 0; j < levels_; ++j) {
      for (int k = 0; k < j; ++k) {
        const MatrixOf<Extended> sums = pairs_[pair++].total();
        for (const int a : {j, k}) {
          for (const int b : {j, k}) include(a, b, sums);
        }
      }
    }
    return solvePositiveDefinite(information,
                                 Eigen::Map<const Vector>(score_.data(), score_.size()));
  }

  Local local;

 private:
  void toResiduals(Block<double>& shares, int i, int own, double weight) {
    double rest = 0;
    double least = 1;
    for (int k = 0; k < levels_; ++k) {
      if (k == own) continue;
      const double share = shares.at(i, k);
      rest += share;
      least = std::min(least, share);
      shares.column(k)[i / 2][i % 2] = -weight * share;
    }
    local.deviance -= 2 * weight * (rest < 0.01 ? std::log1p(-rest) : std::log(shares.at(i, own)));
    local.leastResidual = std::min(local.leastResidual, std::sqrt(weight * least));
    shares.column(own)[i / 2][i % 2] = weight * rest;
  }

  int levels_;
  std::vector<CrossProducts> pairs_;
  Block<double> scaled_;
  Matrix score_;
};

}  // namespace

void visitProbabilities(
    const Estimate& basis, const Frame& frame, const VectorOf<Extended>& coefficients,
    const std::function<void(int, const Block<double>&, Block<double>&)>& visit) {
  const int rank = basis.solution.rank();
  const int levels = static_cast<int>(coefficients.size()) / rank + 1;
  Matrix byLevel(rank, levels - 1);
  for (int k = 0; k < coefficients.size(); ++k) byLevel(k) = coefficients[k].high;
  Block<double> shares(levels);
  project(basis, frame, Projecting::leverages, [&](int start, const Projected& block) {
    setLinearPredictors(block.whitened, byLevel, shares);
    for (int i = 0; i < shares.pairs(); ++i) {
      Pair highest{};
      for (int k = 1; k < levels; ++k)
        highest = highest < shares.column(k)[i] ? shares.column(k)[i] : highest;
      Pair total{};
      for (int k = 0; k < levels; ++k)
        total += shares.column(k)[i] = decay(shares.column(k)[i] - highest);
      for (int k = 0; k < levels; ++k) shares.column(k)[i] /= total;
    }
    shares.clearPadding();
    visit(start, block.whitened, shares);
  });
}

LogLikelihood multinomialLikelihood(const Estimate& basis, const Frame& frame, int levels) {
  return [&basis, frame = frame, levels](const VectorOf<Extended>& at, double ceiling) {
    Sums sums(basis.solution.rank(), levels);
    visitProbabilities(basis, frame, at,
                       [&](int start, const Block<double>& rows, Block<double>& shares) {
                         sums.add(frame, start, rows, shares);
                       });
    if (sums.local.deviance <= ceiling) sums.local.newton = sums.newton();
    return sums.local;
  };
}

}  // namespace regression
