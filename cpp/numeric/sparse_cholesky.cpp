#include "numeric/sparse_cholesky.hpp"

#include <Eigen/OrderingMethods>
#include <algorithm>
#include <span>
#include <utility>

#include "numeric/order.hpp"

namespace regression {
namespace {

/// Wider panels would leave too much of the work outside the tiles.
constexpr int widestPanel = 32;

std::span<const SparsePair::Entry> columnOf(const SparsePair& matrices, int j) {
  return {matrices.entries.data() + matrices.starts[j],
          matrices.entries.data() + matrices.starts[j + 1]};
}

/// By approximate minimum degree. `Eigen::AMDOrdering` would first add the pattern's transpose.
std::vector<int> eliminationOrder(const SparsePair& matrices) {
  const auto n = static_cast<int>(matrices.starts.size()) - 1;
  Eigen::SparseMatrix<float> pattern(n, n);
  pattern.resizeNonZeros(std::ssize(matrices.entries));
  std::ranges::copy(matrices.starts, pattern.outerIndexPtr());
  std::ranges::transform(matrices.entries, pattern.innerIndexPtr(), &SparsePair::Entry::row);
  Eigen::PermutationMatrix<Eigen::Dynamic> order;
  Eigen::internal::minimum_degree_ordering(pattern, order);
  return {order.indices().data(), order.indices().data() + n};
}

}  // namespace

// A column has the rows of its own entries, and those of each panel whose first row below itself
// it is. It joins the panel before it if that is one of them, and gains few zeros by it.
void SparseCholesky::findPanels(const SparsePair& matrices, const std::vector<int>& order,
                                double mostCost) {
  const auto n = static_cast<int>(order.size());
  std::vector<int> latestChild(n, -1);
  std::vector<int> earlierSibling;
  std::vector<int> holder(n, -1);  // the last panel to have each row
  std::vector<int> added;
  double cost = 0;
  const auto addRowsOf = [&](int j) {
    added.clear();
    const auto add = [&](int row) {
      const auto panel = static_cast<int>(panels_.size()) - 1;
      if (row >= j && std::exchange(holder[row], panel) != panel) added.push_back(row);
    };
    for (const auto& entry : columnOf(matrices, order[j])) add(placeOf_[entry.row]);
    for (int child = latestChild[j]; child >= 0; child = earlierSibling[child]) {
      for (const int row : panels_[child].rows) add(row);
    }
  };
  for (int j = 0; j < n && cost <= mostCost;) {
    Panel& panel = panels_.emplace_back(j, 0, cellCount_);
    const auto number = static_cast<int>(panels_.size()) - 1;
    for (; j < n && panel.width < widestPanel; ++j, ++panel.width) {
      if (panel.width > 0 && holder[j] != number) break;
      addRowsOf(j);
      if (panel.width * added.size() > 8 + panel.rows.size() / 2) break;
      panel.rows.append_range(added);
      panelOf_.push_back(number);
      cost += std::pow(std::ssize(panel.rows) - panel.width, 2) / 2;
    }
    const std::vector<double> rows(panel.rows.begin(), panel.rows.end());
    for (int i = 0; const int at : orderOf(rows)) panel.rows[i++] = static_cast<int>(rows[at]);
    cellCount_ += panel.width * static_cast<int>(rows.size());
    const bool hasParent = panel.width < std::ssize(rows);
    earlierSibling.push_back(hasParent ? std::exchange(latestChild[panel.rows[panel.width]], number)
                                       : -1);
  }
  if (cost > mostCost) panels_.clear();
}

SparseCholesky::SparseCholesky(const SparsePair& matrices, double mostCost)
    : placeOf_(matrices.starts.size() - 1), offsets_(placeOf_.size()) {
  const std::vector<int> order = eliminationOrder(matrices);
  for (int place = 0; const int j : order) placeOf_[j] = place++;
  findPanels(matrices, order, mostCost);
  for (const auto& [first, width, cells, rows] : panels_) {
    for (int i = 0; const int row : rows) offsets_[row] = cells + width * i++;
    for (int k = 0; k < width; ++k) {
      for (const auto& [row, a, b] : columnOf(matrices, order[first + k])) {
        if (placeOf_[row] >= first + k) entries_.push_back({offsets_[placeOf_[row]] + k, a, b});
      }
    }
  }
}

Vector SparseCholesky::solve(const Vector& right) const {
  Vector x(right.size());
  for (int i = 0; const int place : placeOf_) x[place] = right[i++];
  double* const values = x.data();
  // Forward through the columns, and then back. A diagonal cell holds its reciprocal.
  for (int step = 0, n = x.size(); step < 2 * n; ++step) {
    const int j = step < n ? step : 2 * n - 1 - step;
    const auto& [first, width, cells, rows] = panels_[panelOf_[j]];
    const Pair* column = &cells_[cells + j - first];
    const double reciprocal = column[(j - first) * width][0];
    for (int i = j - first + 1; i < std::ssize(rows); ++i) {
      if (step < n) values[rows[i]] -= column[i * width][0] * (values[j] * reciprocal);
      if (step >= n) values[j] -= column[i * width][0] * values[rows[i]];
    }
    values[j] *= reciprocal;
  }
  Vector result(x.size());
  for (int i = 0; const int place : placeOf_) result[i++] = x[place];
  return result;
}

}  // namespace regression
