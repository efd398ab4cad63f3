#pragma once

#include <string_view>

#include "formula/parser.hpp"
#include "table/table.hpp"

namespace regression {

/// Parses a formula and checks its columns and functions against the table. A refusal offers the
/// formula that was probably meant.
[[nodiscard]] FormulaSyntax readFormula(std::string_view source, const Table& table);

/// The same, for arithmetic on the columns.
[[nodiscard]] Expression readExpression(std::string_view source, const Table& table);

}  // namespace regression
