#pragma once

#include <memory>
#include <span>
#include <vector>

#include "table/column.hpp"

namespace regression {

/// Some rows of a table, in order, as indices from 0. All the rows take no memory.
class Rows {
 public:
  Rows() = default;
  explicit Rows(int count) : size_(count) {}
  explicit Rows(std::vector<int> indices);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool isContiguous() const { return indices_ == nullptr; }
  /// Null if they are contiguous.
  [[nodiscard]] const int* indices() const { return indices_.get(); }
  [[nodiscard, gnu::always_inline]] int operator[](int i) const {
    return indices_.get() ? indices_.get()[i] : i;
  }

  /// Those whose index passes the test.
  template <class Test>
  [[nodiscard]] Rows where(Test test) const {
    std::vector<int> passed(size_);
    int count = 0;
    for (int i = 0; i < size_; ++i) {
      const int row = (*this)[i];
      passed[count] = row;
      count += test(row) ? 1 : 0;
    }
    return count == size_ ? *this : Rows(std::vector(passed.data(), passed.data() + count));
  }

  /// As the user counts them, from 1.
  [[nodiscard]] std::vector<int> numbers() const;

 private:
  int size_ = 0;
  std::shared_ptr<const int> indices_;
};

/// A column of one cell stands for that value in every row.
[[nodiscard]] inline int cellOf(const Column& column, int row) {
  return column.size() == 1 ? 0 : row;
}

/// Those of `rows` that have a value in every column.
[[nodiscard]] Rows completeRows(const Rows& rows, std::span<const Column> columns);

/// The rows of `all` that are not in `some`.
[[nodiscard]] Rows otherRows(const Rows& all, const Rows& some);

[[nodiscard]] std::vector<double> numbersAt(const Column& column, const Rows& rows);

/// The same, with no copy if they lie together in the column. Otherwise `buffer` holds them.
[[nodiscard]] std::span<const double> numbersAt(const Column& column, const Rows& rows,
                                                std::vector<double>& buffer);

/// Infinite if any of those cells is missing.
[[nodiscard]] Extent extentAt(const Column& column, const Rows& rows);

/// How many of `rows` have each level.
[[nodiscard]] std::vector<int> levelCounts(const Column& column, const Rows& rows);

}  // namespace regression
