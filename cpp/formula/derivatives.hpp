#pragma once

// The operations that a parameter can pass through, each with its derivatives.

#include <array>
#include <string_view>

namespace regression {

/// An operation's values on a few rows, and their derivatives by each operand.
struct Worked {
  static constexpr int rows = 64;

  std::array<double, rows> value;
  std::array<std::array<double, rows>, 2> slopes;
};

struct Operation {
  std::string_view name;
  int operands = 1;
  /// For at least the first `count` rows.
  void (*apply)(const Worked& first, const Worked& second, int count, Worked& result) = nullptr;
};

/// By the name of its function or operator, or null. There are also "negative" and "square", and
/// "when" and "unless", which pass on their second operand or 0 according to their first.
[[nodiscard]] const Operation* operationNamed(std::string_view name);

}  // namespace regression
