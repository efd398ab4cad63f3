#include "formula/names.hpp"

#include <algorithm>
#include <numbers>

#include "formula/advice.hpp"
#include "formula/evaluate.hpp"
#include "formula/tokens.hpp"
#include "messages/wording.hpp"

namespace regression {
namespace {

using Kind = Expression::Kind;

void checkFunction(const Expression& call, std::string_view source) {
  const auto& known = functionNames();
  if (std::ranges::contains(known, call.text)) return;
  std::string message = concat({"There is no function called ", inQuotes(call.text), "."});
  const bool meansFactor = call.text == "C" || call.text == "as.character";
  const auto nearest = call.text == "ln" ? "log"
                       : meansFactor     ? "factor"
                                         : nearestName(call.text, known);
  if (!nearest) refuse("unknownFunction", message, call.span);
  Expression mended = call;
  mended.text = *nearest;
  refuse("unknownFunction", concat({message, " Did you mean ", inQuotes(*nearest), "?"}), call.span,
         replacedAt(source, call.span, deparse(mended)));
}

[[noreturn]] void refuseName(const Expression& name, std::string_view source, const Table& table) {
  std::optional<std::string> replacement;
  const std::string_view text = name.text;
  if (const auto power = superscriptPower(text); power && table.find(power->base)) {
    replacement = concat({"I(", formulaName(power->base), "^", power->exponent, ")"});
    refuse("unknownColumn", concat({"A power is written ", *replacement, "."}), name.span,
           replacedAt(source, name.span, *replacement));
  }
  if (const auto nearest = nearestName(text, table.names())) {
    replacement = replacedAt(source, name.span, formulaName(*nearest));
  }
  refuse("unknownColumn", unknownColumnText(table, text), name.span, replacement);
}

/// Turns R's constants into values, unless a column has their name, and refuses unknown names.
void resolve(Expression& expression, std::string_view source, const Table& table,
             bool isSwitch = false) {
  if (expression.kind == Kind::call) checkFunction(expression, source);
  if (expression.kind == Kind::name) {
    const bool isTruth = expression.text == "T" || expression.text == "F";
    if (table.find(expression.text) && !(isTruth && isSwitch)) return;
    if (!isTruth && expression.text != "pi") refuseName(expression, source, table);
    expression.kind = Kind::truth;
    expression.value = expression.text == "T";
    if (!isTruth) expression = {.kind = Kind::constant, .text = "pi", .value = std::numbers::pi};
  }
  for (std::size_t i = 0; i < expression.operands.size(); ++i) {
    const bool named = expression.kind == Kind::call && !expression.labels[i].empty();
    resolve(expression.operands[i], source, table, named && expression.labels[i] != "x");
  }
}

/// Runs `read`, and adds to its refusal a mended source, if there is one that `read` accepts.
template <class Read>
auto withAdvice(std::string_view source, const Table& table, Read read) {
  try {
    return read(source);
  } catch (const Refusal& refusal) {
    if (refusal.reason().kind == "limit") throw;
    for (const auto& advice : adviceFor(source, table)) {
      try {
        if (advice.mustRead) read(advice.source);
      } catch (const Refusal&) {
        continue;
      }
      refuse(refusal.reason().kind, advice.message, refusal.reason().span, advice.source);
    }
    throw;
  }
}

}  // namespace

FormulaSyntax readFormula(std::string_view source, const Table& table) {
  return withAdvice(source, table, [&](std::string_view text) {
    FormulaSyntax syntax = parseFormula(text);
    resolve(syntax.response, text, table);
    resolve(syntax.predictors, text, table);
    return syntax;
  });
}

Expression readExpression(std::string_view source, const Table& table) {
  return withAdvice(source, table, [&](std::string_view text) {
    Expression expression = parseExpression(text);
    resolve(expression, text, table);
    return expression;
  });
}

}  // namespace regression
