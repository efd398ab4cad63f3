#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>
#include <utility>

#include "formula/elementwise.hpp"
#include "table/rows.hpp"

namespace regression {
namespace {

int commonSize(int a, int b) { return a == 1 ? b : a; }

template <class ValueAt>
Column numbersOf(int size, ValueAt valueAt) {
  std::vector<double> values(size);
  for (int row = 0; row < size; ++row) values[row] = valueAt(row);
  return Column::ofNumbers("", std::move(values));
}

}  // namespace

Column constantColumn(double value) { return Column::ofNumbers("", {value}); }

Column asNumbers(const Column& column) {
  if (column.isNumeric()) return column;
  const auto codes = column.codes();
  return numbersOf(column.size(),
                   [&](int row) { return codes[row] == missingCode ? missingNumber : codes[row]; });
}

Column asLogicals(const Column& numbers) {
  std::vector<std::int32_t> codes(numbers.size());
  std::ranges::transform(numbers.numbers(), codes.begin(),
                         [](double x) { return std::isnan(x) ? missingCode : x != 0; });
  return Column::ofLogicals("", std::move(codes));
}

Column mapped(const Column& x, UnaryFunction function) {
  const auto values = x.numbers();
  return numbersOf(x.size(), [&](int row) { return function(values[row]); });
}

Column mapped(const Column& x, const Column& y, BinaryFunction function) {
  const auto left = x.numbers();
  const auto right = y.numbers();
  const int leftStep = left.size() != 1;
  const int rightStep = right.size() != 1;
  return numbersOf(commonSize(x.size(), y.size()),
                   [&](int row) { return function(left[row * leftStep], right[row * rightStep]); });
}

Column mapped(const Column& x, const Column& y, LaneFunction function) {
  const int size = commonSize(x.size(), y.size());
  const auto lanesOf = [](std::span<const double> cells, int row) {
    return row + 1 < std::ssize(cells) ? pairAt(&cells[row]) : twice(cells.back());
  };
  const auto left = x.numbers();
  const auto right = y.numbers();
  std::vector<double> values(size + size % 2);
  for (int row = 0; row < size; row += 2) {
    const Pair result = function(lanesOf(left, row), lanesOf(right, row));
    std::memcpy(&values[row], &result, sizeof result);
  }
  values.resize(size);
  return Column::ofNumbers("", std::move(values));
}

Column textOrder(const Column& x, const Column& y) {
  if (!x.isNumeric() && y.size() == 1 && !y.isMissing(0)) {  // Once for each level, not each row.
    const std::string other = y.text(0);
    std::vector<double> orders(x.levels().size());
    for (int code = 0; const auto& level : x.levels())
      orders[code++] = std::clamp(level.compare(other), -1, 1);
    const auto codes = x.codes();
    return numbersOf(x.size(), [&](int row) {
      return codes[row] == missingCode ? missingNumber : orders[codes[row]];
    });
  }
  return numbersOf(commonSize(x.size(), y.size()), [&](int row) -> double {
    if (x.isMissing(cellOf(x, row)) || y.isMissing(cellOf(y, row))) return missingNumber;
    return std::clamp(x.text(cellOf(x, row)).compare(y.text(cellOf(y, row))), -1, 1);
  });
}

Column chosen(const Column& test, const Column& yes, const Column& no) {
  const int size = commonSize(test.size(), commonSize(yes.size(), no.size()));
  const auto branchAt = [&](int row) -> const Column* {
    const double passed = test.numbers()[cellOf(test, row)];
    const Column& branch = passed != 0 ? yes : no;
    return std::isnan(passed) || branch.isMissing(cellOf(branch, row)) ? nullptr : &branch;
  };
  if (yes.isNumeric() && no.isNumeric()) {
    return numbersOf(size, [&](int row) {
      const Column* branch = branchAt(row);
      return branch ? branch->numbers()[cellOf(*branch, row)] : missingNumber;
    });
  }
  CodedText text{.codes = std::vector(size, missingCode)};
  std::map<std::string, std::int32_t> codeOf;
  for (int row = 0; row < size; ++row) {
    const Column* branch = branchAt(row);
    if (!branch) continue;
    const auto [entry, isNew] =
        codeOf.try_emplace(branch->text(cellOf(*branch, row)), codeOf.size());
    if (isNew) text.levels.push_back(entry->first);
    text.codes[row] = entry->second;
  }
  if (yes.isLogical() && no.isLogical()) return Column::ofText("", std::move(text));
  return Column::ofCategories("", withSortedLevels(std::move(text)));
}

}  // namespace regression
