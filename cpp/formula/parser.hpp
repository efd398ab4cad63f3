#pragma once

#include <string_view>

#include "formula/expression.hpp"

namespace regression {

struct FormulaSyntax {
  Expression response;
  Expression predictors;
};

/// `response ~ predictors`, in R's grammar and precedence. A refusal points at the place.
[[nodiscard]] FormulaSyntax parseFormula(std::string_view source);

/// Arithmetic with no `~`.
[[nodiscard]] Expression parseExpression(std::string_view source);

}  // namespace regression
