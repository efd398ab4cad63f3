#include <algorithm>
#include <array>
#include <cmath>

#include "diagnostics/auxiliary.hpp"
#include "formula/design_reader.hpp"
#include "numeric/cross_products.hpp"
#include "numeric/packed.hpp"

namespace regression {
namespace {

/// Up to this n × columns², the sums are exact enough to alias columns by the rule of R's lm().
constexpr double smallProblem = 1e6;

/// Makes the added columns of each row.
struct Extension {
  const Frame& frame;
  DesignUse use;
  const std::function<void(const AuxiliaryRow&)>& fill;
  double totalWeight = 0;
  std::vector<double> added;

  /// Sets the block's last columns, and gives the factor for the row of the design.
  template <Precision Scalar>
  double extend(Block<Scalar>& block, int start, int i, std::span<const double> design) {
    const double root =
        frame.weights ? std::sqrt(frame.weightAt(start + i) / (totalWeight / frame.rows.size()))
                      : 1;
    fill({start + i, root, design, added});
    for (int k = block.columns() - std::ssize(added); const double cell : added)
      block.set(i, k++, cell);
    return use == DesignUse::weighted ? root : 1;
  }
};

template <Precision Scalar>
MatrixOf<Extended> denseProducts(const Estimate& estimate, Extension& extension) {
  const int rank = estimate.solution.rank();
  const double unit = std::sqrt(extension.totalWeight);
  Block<Scalar> block(rank + std::ssize(extension.added));
  CrossProducts sums(block.columns());
  std::vector<double> row(extension.use == DesignUse::crossed ? rank : 0);
  std::array<double, blockRows> factors{};
  project(estimate, extension.frame, Projecting::leverages, [&](int start, const Projected& rows) {
    const int count = rows.rows();
    block.setRows(count);
    for (int i = 0; i < count; ++i) {
      for (int k = 0; double& cell : row) cell = rows.whitened.at(i, k++) * unit;
      factors[i] = unit * extension.extend(block, start, i, row);
    }
    for (int k = 0; k < rank; ++k) {
      for (int i = 0; i < count; ++i) block.set(i, k, rows.whitened.at(i, k) * factors[i]);
    }
    block.clearPadding();
    sums.add(block);
  });
  return sums.total();
}

/// Sums the rows as they are, and whitens the sums.
MatrixOf<Extended> packedProducts(const Solution& solution, DesignReader<Extended>& reader,
                                  Extension& extension) {
  const Block<Extended>& own = reader.block();
  const int width = own.columns() - 1;
  const auto added = static_cast<int>(extension.added.size());
  Block<Extended> block(width + added);
  block.pack(own.packed());
  for (int k = 0; k < added; ++k)
    std::fill_n(block.places(width + k), blockRows, solution.rank() + k);
  CrossProducts sums(solution.rank() + added);
  while (reader.next()) {
    block.setRows(own.rows());
    std::copy_n(own.places(0), width * blockRows, block.places(0));
    for (int i = 0; i < own.rows(); ++i) {
      const double factor =
          std::sqrt(extension.totalWeight) * extension.extend(block, reader.start(), i, {});
      for (int k = 0; k < width; ++k) block.set(i, k, own.at(i, k) * factor);
    }
    block.clearPadding();
    sums.add(block);
  }
  return whitenedProducts(solution, sums.total());
}

}  // namespace

Elimination auxiliaryRegression(const Model& model, DesignUse use, int added,
                                const std::function<void(const AuxiliaryRow&)>& fill) {
  const Solution& solution = model.estimate().solution;
  const int n = model.rows().size();
  Extension extension{model.frame(), use, fill, 0, std::vector<double>(added)};
  for (int i = 0; i < n; ++i) extension.totalWeight += model.frame().weightAt(i);
  if (n * std::pow(solution.rank() + added, 2) <= smallProblem) {
    return {denseProducts<Extended>(model.estimate(), extension), 1e-14};
  }
  DesignReader<Extended> reader(model.design(), model.frame(), solution.kept, solution.shift,
                                packsOf(model.design(), solution.kept, solution.shift));
  // Packing must save enough to pay for extended precision, and for whitening at O(p³).
  const bool packs = use != DesignUse::crossed &&
                     solution.rank() > 4 * (reader.block().columns() + added) &&
                     n > 20 * solution.rank();
  return {packs ? packedProducts(solution, reader, extension)
                : denseProducts<double>(model.estimate(), extension),
          1e-11};
}

}  // namespace regression
