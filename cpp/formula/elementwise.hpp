#pragma once

// Operations on columns, cell by cell. A column of one cell stands for that value in every row.

#include "numeric/extended.hpp"
#include "table/column.hpp"

namespace regression {

using UnaryFunction = double (*)(double);
using BinaryFunction = double (*)(double, double);
/// For two rows at once, and with no branch that the data could make the processor mispredict.
using LaneFunction = Pair (*)(Pair, Pair);

[[nodiscard]] Column constantColumn(double value);

/// A logical column as 0 and 1. A numeric one is itself.
[[nodiscard]] Column asNumbers(const Column& column);

/// Zero is FALSE, and any other number TRUE.
[[nodiscard]] Column asLogicals(const Column& numbers);

[[nodiscard]] Column mapped(const Column& x, UnaryFunction function);
[[nodiscard]] Column mapped(const Column& x, const Column& y, BinaryFunction function);
[[nodiscard]] Column mapped(const Column& x, const Column& y, LaneFunction function);

/// −1, 0 or 1 as the text of `x` sorts before, with or after that of `y`.
[[nodiscard]] Column textOrder(const Column& x, const Column& y);

/// `yes` where the numeric `test` is not zero, and `no` elsewhere. Text unless both are numeric.
[[nodiscard]] Column chosen(const Column& test, const Column& yes, const Column& no);

}  // namespace regression
