#include <array>

#include "numeric/projection.hpp"

namespace regression {
namespace {

constexpr int tilePairs = Block<double>::tilePairs;

template <Precision Scalar>
using Strip = std::array<Lanes<Scalar>, tilePairs>;

/// Σ_k weights_k × column k, over the first `count` columns and one tile of rows.
template <Precision Scalar>
[[gnu::always_inline]] inline Strip<Scalar> combine(const Block<Scalar>& block, int start,
                                                    const Scalar* weights, int count) {
  Strip<Scalar> sums{};
  const Lanes<Scalar>* column = block.column(0) + start;
  for (int k = 0; k < count; ++k, column += Block<Scalar>::stride) {
    const Lanes<Scalar> weight = twice(weights[k]);
    for (int i = 0; i < tilePairs; ++i) sums[i] += weight * column[i];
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
  for (int start = 0; start < block.pairs(); start += tilePairs) {
    const auto fitted = combine(block, start, coefficients_.data(), rank);
    const Lanes<Scalar>* response = block.column(rank) + start;
    for (int i = 0; i < tilePairs; ++i) {
      result.values.column(0)[start + i] = static_cast<Pair>(fitted[i]);
      result.values.column(1)[start + i] = static_cast<Pair>(response[i] - fitted[i]);
    }
  }
}

template <Precision Scalar>
void Projector<Scalar>::whiten(Block<Scalar>& block, Projected& result) const {
  const auto rank = static_cast<int>(coefficients_.size());
  result.whitened.setRows(block.rows());
  for (int start = 0; start < block.pairs(); start += tilePairs) {
    Pair* leverage = result.values.column(2) + start;
    std::fill_n(leverage, tilePairs, Pair{});
    for (int j = 0; j < rank; ++j) {
      const auto explained = combine(block, start, &factor_(0, j), j);
      const Lanes<Scalar> reciprocal = twice(reciprocals_[j]);
      Lanes<Scalar>* column = block.column(j) + start;
      Pair* rounded = result.whitened.column(j) + start;
      for (int i = 0; i < tilePairs; ++i) {
        const Lanes<Scalar> q = (column[i] - explained[i]) * reciprocal;
        column[i] = q;
        rounded[i] = static_cast<Pair>(q);
        leverage[i] += static_cast<Pair>(q) * static_cast<Pair>(q);
      }
    }
  }
}

template class Projector<double>;
template class Projector<Extended>;

}  // namespace regression
