#include "models/sandwich.hpp"

#include <array>
#include <boost/describe/enum_to_string.hpp>
#include <cmath>

#include "messages/wording.hpp"
#include "models/model.hpp"
#include "numeric/cross_products.hpp"

namespace regression {

Matrix sandwichOf(const Estimate& estimate, const Frame& frame, Covariance type) {
  const bool usesLeverage = type == Covariance::HC2 || type == Covariance::HC3;
  CrossProducts sums(estimate.solution.rank());
  std::vector<int> pinned;
  project(estimate, frame, Projecting::leverages, [&](int start, Projected& block) {
    std::array<Pair, blockRows / 2> roots{};
    for (int i = 0; i < block.rows(); ++i) {
      const double weight = frame.weightAt(start + i);
      const double leverage = weight * block.leverage(i);
      if (usesLeverage && isUnitLeverage(leverage)) pinned.push_back(frame.rows[start + i] + 1);
      const double shrinkage = !usesLeverage             ? 1
                               : type == Covariance::HC3 ? 1 - leverage
                                                         : std::sqrt(1 - leverage);
      roots[i / 2][i % 2] = weight * block.residual(i) / shrinkage;
    }
    scaleRows(block.whitened, roots.data());
    sums.add(block.whitened);
  });
  if (!pinned.empty()) {
    refuse("leverageOne", concat({boost::describe::enum_to_string(type, ""),
                                  " standard errors are undefined, since ", "the leverage is 1 in ",
                                  listedRows(pinned), ". Use HC1, or a simpler model."}));
  }
  const double n = estimate.n;
  return sums.total().cast<double>() * (type == Covariance::HC1 ? n / estimate.dfResidual : 1);
}

}  // namespace regression
