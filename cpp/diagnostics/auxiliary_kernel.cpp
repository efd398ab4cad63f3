#include <cmath>

#include "diagnostics/auxiliary.hpp"
#include "numeric/cross_products.hpp"

namespace regression {
namespace {

/// Up to this n × columns², the sums are exact enough to alias columns by the rule of R's lm().
constexpr double smallProblem = 1e6;

template <Precision Scalar>
MatrixOf<Extended> crossProductsOf(const Model& model, int columns,
                                   const std::function<void(const AuxiliaryRow&)>& fill) {
  const Frame& frame = model.frame();
  const int rank = model.estimate().solution.rank();
  double totalWeight = 0;
  for (int i = 0; i < frame.rows.size(); ++i) totalWeight += frame.weightAt(i);
  const double meanWeight = totalWeight / frame.rows.size();
  const double unit = std::sqrt(totalWeight);

  CrossProducts sums(columns);
  Block<Scalar> block(columns);
  std::vector<double> cells(columns);
  const std::span<double> row(cells);
  project(model.estimate(), frame, Projecting::leverages, [&](int start, const Projected& rows) {
    block.setRows(rows.rows());
    for (int i = 0; i < rows.rows(); ++i) {
      for (int k = 0; k < rank; ++k) row[k] = rows.whitened.at(i, k) * unit;
      fill({start + i, std::sqrt(frame.weightAt(start + i) / meanWeight), row.first(rank),
            row.subspan(rank)});
      for (int k = 0; k < columns; ++k) block.set(i, k, row[k]);
    }
    block.clearPadding();
    sums.add(block);
  });
  return sums.total();
}

}  // namespace

Elimination auxiliaryRegression(const Model& model, int added,
                                const std::function<void(const AuxiliaryRow&)>& fill) {
  const int columns = model.estimate().solution.rank() + added;
  if (1.0 * model.rows().size() * columns * columns <= smallProblem) {
    return {crossProductsOf<Extended>(model, columns, fill), 1e-14};
  }
  return {crossProductsOf<double>(model, columns, fill), 1e-11};
}

}  // namespace regression
