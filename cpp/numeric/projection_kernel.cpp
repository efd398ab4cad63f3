#include <algorithm>
#include <array>

#include "numeric/packed.hpp"
#include "numeric/projection.hpp"

namespace regression {
namespace {

/// Two sums over this many pairs of rows, with the values that feed them, fill x86's registers.
constexpr int stripPairs = 4;

template <Precision Scalar>
using Strip = std::array<Lanes<Scalar>, stripPairs>;

/// Σ_k weights_k × column k for each set of weights, over the first `count` columns and one strip.
template <Precision Scalar, std::size_t sets>
[[gnu::always_inline]] inline std::array<Strip<Scalar>, sets> combine(
    const Block<Scalar>& block, int start, std::array<const Scalar*, sets> weights, int count) {
  std::array<Strip<Scalar>, sets> sums{};
  const Lanes<Scalar>* column = block.column(0) + start;
#pragma clang loop unroll(disable)
  for (int k = 0; k < count; ++k, column += Block<Scalar>::stride) {
    for (std::size_t set = 0; set < sets; ++set) {
      const Lanes<Scalar> weight = twice(weights[set][k]);
      for (int i = 0; i < stripPairs; ++i) addProduct(sums[set][i], weight, column[i]);
    }
  }
  return sums;
}

}  // namespace

template <Precision Scalar>
Projector<Scalar>::Projector(const Solution& solution)
    : factor_(solution.factor.cast<Scalar>()),
      reciprocals_(solution.inverse.diagonal().cast<Scalar>()),
      coefficients_(solution.coefficients.cast<Scalar>()) {}

template <Precision Scalar>
void Projector<Scalar>::fit(const Block<Scalar>& block, Projected& result) const {
  const auto rank = static_cast<int>(coefficients_.size());
  result.values.setRows(block.rows());
  if (block.packed() > 0) return fitPacked(block, coefficients_.data(), result);
  for (int start = 0; start < block.pairs(); start += stripPairs) {
    const auto [fitted] = combine<Scalar, 1>(block, start, {coefficients_.data()}, rank);
    const Lanes<Scalar>* response = block.column(rank) + start;
    for (int i = 0; i < stripPairs; ++i) {
      result.values.column(0)[start + i] = static_cast<Pair>(fitted[i]);
      result.values.column(1)[start + i] = static_cast<Pair>(response[i] - fitted[i]);
    }
  }
}

template <Precision Scalar>
void Projector<Scalar>::whiten(Block<Scalar>& block, Projected& result) const {
  const auto rank = static_cast<int>(coefficients_.size());
  const int pairs = block.pairs();
  result.whitened.setRows(block.rows());
  Pair* const leverages = result.values.column(2);
  std::fill_n(leverages, pairs, Pair{});
  for (int j = 0; j < rank; j += 2) {
    const int next = std::min(j + 1, rank - 1);
    const std::array weights{&factor_(0, j), &factor_(0, next)};
    // With an odd rank, the last column's partner is the spare one after it, and comes to zero.
    const Lanes<Scalar> firstUnit = twice(reciprocals_[j]);
    const Lanes<Scalar> secondUnit = twice(next > j ? reciprocals_[next] : Scalar(0));
    const Lanes<Scalar> overlap = twice(factor_(j, next));
    Lanes<Scalar>* const first = block.column(j);
    Lanes<Scalar>* const second = block.column(j + 1);
    Pair* const rounded = result.whitened.column(j);
    for (int start = 0; start < pairs; start += stripPairs) {
      auto explained = combine(block, start, weights, j);
      for (int i = 0; i < stripPairs; ++i) {
        const int at = start + i;
        const Lanes<Scalar> q = first[at] = (first[at] - explained[0][i]) * firstUnit;
        addProduct(explained[1][i], overlap, q);
        const Lanes<Scalar> r = second[at] = (second[at] - explained[1][i]) * secondUnit;
        const Pair a = rounded[at] = static_cast<Pair>(q);
        const Pair b = rounded[at + Block<double>::stride] = static_cast<Pair>(r);
        leverages[at] += a * a + b * b;
      }
    }
  }
}

template class Projector<double>;
template class Projector<Extended>;

}  // namespace regression
