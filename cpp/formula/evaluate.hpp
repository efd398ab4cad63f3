#pragma once

// Arithmetic on whole columns, as R does it. A constant is a column of one cell, a missing value
// stays missing, and TRUE and FALSE count as 1 and 0.

#include <span>
#include <string>
#include <vector>

#include "formula/expression.hpp"
#include "table/column.hpp"

namespace regression {

using Columns = std::span<const Column>;

/// The expression must have been through `frozen` if it uses summaries such as mean().
[[nodiscard]] Column evaluate(const Expression& expression, Columns columns);

/// As `evaluate`, but refuses text.
[[nodiscard]] Column evaluateNumbers(const Expression& expression, Columns columns);

/// Every function that a formula can call.
[[nodiscard]] const std::vector<std::string>& functionNames();

}  // namespace regression
