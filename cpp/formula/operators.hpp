#pragma once

// What each function and operator does to numbers, as in R. A name of another kind gives null.

#include <string>
#include <string_view>
#include <vector>

#include "formula/elementwise.hpp"

namespace regression {

[[nodiscard]] UnaryFunction unaryFunctionNamed(std::string_view name);
[[nodiscard]] std::vector<std::string> unaryFunctionNames();

/// + − * and /.
[[nodiscard]] LaneFunction ruleNamed(std::string_view symbol);

/// The rest of arithmetic: ^, %%, %/%, pmin and pmax.
[[nodiscard]] BinaryFunction arithmeticNamed(std::string_view name);

/// These two give 1 for TRUE and 0 for FALSE.
[[nodiscard]] LaneFunction comparisonNamed(std::string_view symbol);
[[nodiscard]] LaneFunction connectiveNamed(std::string_view symbol);

[[nodiscard]] double roundedTo(double x, double digits);

}  // namespace regression
