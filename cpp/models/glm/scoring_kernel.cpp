#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "formula/design_reader.hpp"
#include "models/glm/family.hpp"
#include "models/glm/scoring.hpp"
#include "numeric/cross_products.hpp"
#include "numeric/exponential.hpp"
#include "numeric/moments.hpp"
#include "numeric/projection.hpp"

namespace regression {
namespace {

using Pairs = std::array<Pair, blockRows / 2>;

/// For each row of a block, the root of its working weight, and its score divided by that.
struct Working {
  Pairs roots{};
  Pairs residuals{};
};

class Scoring {
 public:
  Scoring(const Design& design, const Frame& frame, Link link, const Solution& columns,
          Information information)
      : design_(&design),
        frame_{frame.rows, frame.sources, frame.factors},
        link_(link),
        information_(information),
        kept_(columns.kept),
        shift_(columns.shift),
        packs_(packsOf(design, kept_, shift_)),
        y_(numbersAt(*frame.response, frame.rows)) {
    if (frame.weights) weights_ = numbersAt(*frame.weights, frame.rows);
    if (frame.offset) offsets_ = numbersAt(*frame.offset, frame.rows);
    if (link == Link::log) floor_ *= std::clamp(mean(y_), 1e-200, 1.0);
  }

  Local operator()(const VectorOf<Extended>& at, double ceiling) {
    if (!extended_) {
      Local local = pass<double>(at, ceiling);
      if (local.newton || !(local.deviance <= ceiling)) return local;
      extended_ = true;
    }
    return pass<Extended>(at, ceiling);
  }

 private:
  /// A whole block of unweighted zeros and ones under the logit. With t = exp(−|η| / 2), the root
  /// is t / (1 + t²) and the residual ±t or ±1 / t. One logarithm serves the block.
  void weighBinary(int start, const Pair* linear, Working& working, Local& local) const {
    const double farthest = -std::log(leastWorkingWeight);
    Pair product = twice(1.0);
    Pair wrong{};
    Pair weight{};
    Pair least = twice(1.0);
    for (int i = 0; i < blockRows / 2; ++i) {
      const Pair sign = 2 * pairAt(&y_[start + 2 * i]) - 1;
      const Pair margin = sign * linear[i];
      const Pair size = __builtin_elementwise_abs(margin);
      const Pair t = exponential(-0.5 * (farthest < size ? twice(farthest) : size));
      const Pair total = 1 + t * t;
      const Pair reciprocal = 1 / (t * total);
      const Pair root = t * t * reciprocal;
      const Pair residual = margin < 0 ? total * reciprocal : t;
      working.roots[i] = root;
      working.residuals[i] = sign * residual;
      product *= total;
      wrong += size - margin;
      weight += root * root;
      least = residual < least ? residual : least;
    }
    local.deviance += 2 * std::log(product[0] * product[1]) + wrong[0] + wrong[1];
    local.totalWeight += weight[0] + weight[1];
    local.leastResidual = std::min({local.leastResidual, least[0], least[1]});
  }

  void weigh(int start, Projected& block, Working& working, Local& local) const {
    Pair* linear = block.values.column(0);
    for (int i = 0; !offsets_.empty() && i < block.rows(); ++i) {
      linear[i / 2][i % 2] += offsets_[start + i];
    }
    if (link_ == Link::logit && weights_.empty() && block.rows() == blockRows) {
      weighBinary(start, linear, working, local);
      return;
    }
    working = {};
    double deviance = 0;
    for (int i = 0; i < block.rows(); ++i) {
      const double y = y_[start + i];
      const double prior = weights_.empty() ? 1 : weights_[start + i];
      const RowTerms terms = termsAt(link_, y, block.fitted(i));
      const double curvature =
          information_ == Information::observed ? terms.observed : terms.expected;
      const double root = std::sqrt(prior * std::max(curvature, floor_));
      const double residual = prior * terms.score / root;
      working.roots[i / 2][i % 2] = root;
      working.residuals[i / 2][i % 2] = residual;
      deviance += prior * terms.deviance;
      local.totalWeight += root * root;
      if (y == 0 || (y == 1 && link_ != Link::log)) {
        local.leastResidual = std::min(local.leastResidual, std::abs(residual));
      }
    }
    local.deviance += deviance;
  }

  template <Precision Scalar>
  [[nodiscard]] Local pass(const VectorOf<Extended>& at, double ceiling) const {
    const auto rank = static_cast<int>(kept_.size());
    DesignReader<Scalar> reader(*design_, frame_, kept_, shift_, packs_);
    const Projector<Scalar> projector(Solution{.coefficients = at});
    Projected projected(0);
    CrossProducts sums(rank + 1);
    Working working;
    Local local;
    while (reader.next()) {
      Block<Scalar>& block = reader.block();
      projector.fit(block, projected);
      weigh(reader.start(), projected, working, local);
      if (!(local.deviance <= ceiling)) return local;
      scaleRows(block, working.roots.data());
      std::copy_n(working.residuals.begin(), block.pairs(), block.column(block.columns() - 1));
      sums.add(block);
    }
    NormalEquations equations{.crossProducts = sums.total(), .shift = Vector::Zero(rank + 1)};
    equations.ingredients.resize(rank + 1);
    // The next step mends this one's rounding, so only the information decides the precision.
    local.pearson = std::exchange(equations.crossProducts(rank, rank), 1e280).high;
    local.newton = solve<Scalar>(equations);
    if (local.newton && local.newton->rank() < rank) local.newton.reset();
    return local;
  }

  const Design* design_;
  Frame frame_;
  Link link_;
  Information information_;
  std::vector<int> kept_;
  Vector shift_;
  std::vector<Pack> packs_;
  std::vector<double> y_;
  std::vector<double> weights_;
  std::vector<double> offsets_;
  double floor_ = leastWorkingWeight;
  bool extended_ = false;
};

}  // namespace

LogLikelihood glmLikelihood(const Design& design, const Frame& frame, Link link,
                            const Solution& columns, Information information) {
  return Scoring(design, frame, link, columns, information);
}

}  // namespace regression
