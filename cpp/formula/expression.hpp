#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "messages/refusal.hpp"

namespace regression {

/// A syntax tree. Operators of one precedence form a flat chain, so that the depth of the tree is
/// the nesting of the formula, however many terms it has.
struct Expression {
  enum class Kind { number, constant, truth, text, name, dot, call, group, prefix, chain };

  Kind kind = Kind::number;
  std::string text;  ///< the name, the text, the function or the prefix operator
  double value = 0;
  std::vector<Expression> operands;
  /// One for each operand: its argument name in a call, or the operator before it in a chain.
  std::vector<std::string> labels;
  Span span;

  /// The same tree, wherever it was written.
  [[nodiscard]] bool operator==(const Expression& other) const;
  [[nodiscard]] bool isCall(std::string_view function) const {
    return kind == Kind::call && text == function;
  }
  /// Whether it is a chain of these operators alone.
  [[nodiscard]] bool isChainOf(std::initializer_list<std::string_view> operators) const;
};

[[nodiscard]] Expression numberExpression(double value);
[[nodiscard]] Expression chainOf(Expression left, std::string symbol, Expression right);

/// As R prints it, which is how R names a variable.
[[nodiscard]] std::string deparse(const Expression& expression);

/// As `deparse`, but for reading: without backticks or an outer I().
[[nodiscard]] std::string displayText(const Expression& expression);

/// A column's name as a formula must write it.
[[nodiscard]] std::string formulaName(std::string_view name);

/// What is inside any outer brackets and I().
[[nodiscard]] const Expression& unwrapped(const Expression& expression);

/// The names that it uses, each once, in order of appearance.
[[nodiscard]] std::vector<std::string> namesIn(const Expression& expression);

/// The argument for each parameter, or null, matched as R does: by name or its start, then by
/// position. The first `required` must be given.
[[nodiscard]] std::vector<const Expression*> matchArguments(
    const Expression& call, std::initializer_list<std::string_view> parameters, int required = 1);

}  // namespace regression
