#include <array>

#include "numeric/extended_loops.hpp"
#include "numeric/packed.hpp"

namespace regression {
namespace {

template <Precision Scalar>
using Sums = std::array<Lanes<Scalar>, blockRows / 2>;

Pair lanesOf(double first, double second) { return Pair{first, second}; }
Twofold<Pair> lanesOf(Extended first, Extended second) {
  return {Pair{first.high, second.high}, Pair{first.low, second.low}};
}

/// Adds column k, with each cell times `cells[offset + place]`.
template <Precision Scalar>
[[gnu::noinline]] void addColumn(Sums<Scalar>& sums, const Block<Scalar>& block, int k,
                                 const Scalar* cells, const int* offsets) {
  const int* places = block.places(k);
  const Lanes<Scalar>* column = block.column(k);
  const int pairs = block.pairs();
  for (int i = 0; i < pairs; ++i) {
    const auto weightOf = [&](int row) { return cells[offsets[row] + places[row]]; };
    addProduct(sums[i], lanesOf(weightOf(2 * i), weightOf(2 * i + 1)), column[i]);
  }
}

}  // namespace

template <Precision Scalar>
void fitPacked(const Block<Scalar>& block, const Scalar* coefficients, Projected& result) {
  const int response = block.columns() - 1;
  const std::array<int, blockRows> offsets{};
  Sums<Scalar> fitted{};
  for (int k = 0; k < response; ++k) addColumn(fitted, block, k, coefficients, offsets.data());
  for (int i = 0; i < block.pairs(); ++i) {
    result.values.column(0)[i] = static_cast<Pair>(fitted[i]);
    result.values.column(1)[i] = static_cast<Pair>(block.column(response)[i] - fitted[i]);
  }
}

template <Precision Scalar>
MatrixOf<Scalar> inverseProducts(const Solution& solution) {
  const int rank = solution.rank();
  MatrixOf<Scalar> products(rank, rank);
  for (int j = 0; j < rank; ++j) {
    for (int i = j; i < rank; ++i) products(i, j) = static_cast<Scalar>(solution.inverse(j, i));
  }
  // The lower triangle holds R⁻ᵀ. Each column's products replace it when it is no longer needed.
  for (int j = 0; j < rank; ++j) {
    for (int i = j; i < rank; ++i) {
      products(j, i) = products(i, j) = dotProduct(&products(i, i), &products(i, j), rank - i);
    }
  }
  return products;
}

template <Precision Scalar>
void leverPacked(const Block<Scalar>& block, const MatrixOf<Scalar>& inverse, Projected& result) {
  Sums<Scalar> leverages{};
  std::array<int, blockRows> offsets{};
  for (int j = 0; j < block.columns() - 1; ++j) {
    for (int i = 0; i < blockRows; ++i) offsets[i] = block.places(j)[i] * inverse.rows();
    Sums<Scalar> products{};
    for (int k = 0; k < j; ++k) addColumn(products, block, k, inverse.data(), offsets.data());
    for (auto& product : products) product += product;
    addColumn(products, block, j, inverse.data(), offsets.data());
    for (int i = 0; i < block.pairs(); ++i)
      addProduct(leverages[i], products[i], block.column(j)[i]);
  }
  for (int i = 0; i < block.pairs(); ++i)
    result.values.column(2)[i] = static_cast<Pair>(leverages[i]);
}

MatrixOf<Extended> whitenedProducts(const Solution& solution, const MatrixOf<Extended>& products) {
  // Element j of R⁻ᵀv, which needs no later element of v.
  const auto whitenedAt = [&](const Extended* v, int j) {
    return j < solution.rank() ? dotProduct(&solution.inverse(0, j), v, j + 1) : v[j];
  };
  MatrixOf<Extended> whitened(products.rows(), products.cols());
  VectorOf<Extended> half(products.rows());
  for (int j = 0; j < products.cols(); ++j) {
    for (int k = 0; k <= j; ++k) half[k] = whitenedAt(&products(0, k), j);
    for (int i = 0; i <= j; ++i) whitened(i, j) = whitened(j, i) = whitenedAt(half.data(), i);
  }
  return whitened;
}

template void fitPacked(const Block<double>&, const double*, Projected&);
template void fitPacked(const Block<Extended>&, const Extended*, Projected&);
template Matrix inverseProducts(const Solution&);
template MatrixOf<Extended> inverseProducts(const Solution&);
template void leverPacked(const Block<double>&, const Matrix&, Projected&);
template void leverPacked(const Block<Extended>&, const MatrixOf<Extended>&, Projected&);

}  // namespace regression
