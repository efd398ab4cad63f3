#include "models/sandwich.hpp"

#include <array>
#include <boost/describe/enum_to_string.hpp>
#include <cmath>
#include <utility>

#include "formula/design_reader.hpp"
#include "messages/wording.hpp"
#include "models/model.hpp"
#include "numeric/cross_products.hpp"
#include "numeric/packed.hpp"

namespace regression {
namespace {

/// Σ f²qqᵀ, with a factor f for each row. Packed rows are summed as they are and whitened after,
/// which takes extended precision to leave a singular sandwich plainly singular.
Matrix sumsOf(const Estimate& estimate, const Frame& frame, Projecting depth,
              const std::function<double(int position, int i, const Projected&)>& factorOf) {
  const Solution& solution = estimate.solution;
  std::vector<Pack> packs = packsOf(estimate.design, solution.kept, solution.shift);
  const bool isPacked = !packs.empty();
  DesignReader<Extended> reader(estimate.design, frame, solution.kept, solution.shift,
                                std::move(packs));
  CrossProducts sums(solution.rank() + isPacked);
  project(estimate, frame, isPacked ? depth : Projecting::leverages,
          [&](int start, Projected& block) {
            std::array<Pair, blockRows / 2> factors{};
            for (int i = 0; i < block.rows(); ++i)
              factors[i / 2][i % 2] = factorOf(start + i, i, block);
            if (isPacked && reader.next()) {
              scaleRows(reader.block(), factors.data());
              sums.add(reader.block());
            } else {
              scaleRows(block.whitened, factors.data());
              sums.add(block.whitened);
            }
          });
  const MatrixOf<Extended> total =
      isPacked ? whitenedProducts(solution, sums.total()) : sums.total();
  return total.topLeftCorner(solution.rank(), solution.rank()).cast<double>();
}

}  // namespace

Matrix sandwichOf(const Estimate& estimate, const Frame& frame, Covariance type) {
  const bool usesLeverage = type == Covariance::HC2 || type == Covariance::HC3;
  std::vector<int> pinned;
  const auto factorOf = [&](int position, int i, const Projected& block) {
    const double weight = frame.weightAt(position);
    if (!usesLeverage) return weight * block.residual(i);
    const double leverage = weight * block.leverage(i);
    if (isUnitLeverage(leverage)) pinned.push_back(frame.rows[position] + 1);
    return weight * block.residual(i) /
           (type == Covariance::HC3 ? 1 - leverage : std::sqrt(1 - leverage));
  };
  const Matrix sums =
      sumsOf(estimate, frame, usesLeverage ? Projecting::lengths : Projecting::fits, factorOf);
  if (!pinned.empty()) {
    refuse("leverageOne", concat({boost::describe::enum_to_string(type, ""),
                                  " standard errors are undefined, since ", "the leverage is 1 in ",
                                  listedRows(pinned), ". Use HC1, or a simpler model."}));
  }
  const double n = estimate.n;
  return sums * (type == Covariance::HC1 ? n / estimate.dfResidual : 1);
}

}  // namespace regression
