#include <algorithm>
#include <cmath>
#include <utility>

#include "table/rows.hpp"

namespace regression {

Rows::Rows(std::vector<int> indices) : size_(static_cast<int>(indices.size())) {
  const auto owner = std::make_shared<const std::vector<int>>(std::move(indices));
  indices_ = {owner, owner->data()};
}

std::vector<int> Rows::numbers() const {
  std::vector<int> numbers(size_);
  for (int i = 0; i < size_; ++i) numbers[i] = (*this)[i] + 1;
  return numbers;
}

Rows completeRows(const Rows& rows, std::span<const Column> columns) {
  std::vector<char> incomplete;
  for (const auto& column : columns) {
    if (column.missingCount() == 0) continue;
    incomplete.resize(column.size());
    for (int row = 0; const double x : column.numbers()) incomplete[row++] |= std::isnan(x);
    for (int row = 0; const int code : column.codes()) incomplete[row++] |= code == missingCode;
  }
  return incomplete.empty() ? rows : rows.where([&](int row) { return incomplete[row] == 0; });
}

Rows otherRows(const Rows& all, const Rows& some) {
  if (all.size() == some.size()) return Rows();
  int next = 0;
  return all.where([&](int row) {
    const bool taken = next < some.size() && some[next] == row;
    next += taken;
    return !taken;
  });
}

std::vector<double> numbersAt(const Column& column, const Rows& rows) {
  const auto numbers = column.numbers();
  if (numbers.size() != 1 && rows.isContiguous()) {
    return {numbers.begin(), numbers.begin() + rows.size()};
  }
  std::vector<double> values(rows.size(), numbers.size() == 1 ? numbers[0] : 0);
  if (numbers.size() == 1) return values;
  for (int i = 0; i < rows.size(); ++i) values[i] = numbers[rows.indices()[i]];
  return values;
}

std::span<const double> numbersAt(const Column& column, const Rows& rows,
                                  std::vector<double>& buffer) {
  if (rows.isContiguous() && rows.size() == column.size()) return column.numbers();
  return buffer = numbersAt(column, rows);
}

Extent extentAt(const Column& column, const Rows& rows) {
  const auto numbers = column.numbers();
  if (column.missingCount() == 0 && (rows.size() == column.size() || column.size() == 1)) {
    return column.extent();
  }
  const Extent whole = column.extent();
  Extent extent;
  for (int i = 0; i < rows.size(); ++i) {
    const double x = numbers[numbers.size() == 1 ? 0 : rows[i]];
    if (x >= extent.min && x <= extent.max) [[likely]]
      continue;
    if (std::isnan(x)) return {-INFINITY, INFINITY};
    extent = {std::min(extent.min, x), std::max(extent.max, x)};
    if (column.missingCount() == 0 && extent.min == whole.min && extent.max == whole.max) break;
  }
  return extent;
}

std::vector<int> levelCounts(const Column& column, const Rows& rows) {
  std::vector<int> counts(column.levels().size());
  const auto codes = column.codes();
  for (int i = 0; i < rows.size(); ++i) {
    const int code = codes[codes.size() == 1 ? 0 : rows[i]];
    if (code != missingCode) ++counts[code];
  }
  return counts;
}

}  // namespace regression
