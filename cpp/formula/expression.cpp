#include "formula/expression.hpp"

#include <algorithm>
#include <utility>

#include "formula/tokens.hpp"
#include "messages/wording.hpp"

namespace regression {
namespace {

using Kind = Expression::Kind;

std::string enclosed(std::string_view text, char mark) {
  std::string result(1, mark);
  for (const char c : text) {
    if (c == mark || c == '\\' || c == '\n') result += '\\';
    result += c == '\n' ? 'n' : c;
  }
  return result + mark;
}

bool isTight(std::string_view symbol) {
  return symbol == "/" || symbol == "^" || symbol == ":" || symbol == "%%" || symbol == "%/%";
}

std::string written(const Expression& expression, bool backticks) {
  const auto& [kind, text, value, operands, labels, span] = expression;
  std::string inner;
  for (std::size_t i = 0; i < operands.size(); ++i) {
    if (kind == Kind::call) {
      inner += concat({i > 0 ? ", " : "", labels[i], labels[i].empty() ? "" : " = "});
    } else if (i > 0) {
      inner += isTight(labels[i]) ? labels[i] : concat({" ", labels[i], " "});
    }
    inner += written(operands[i], backticks);
  }
  switch (kind) {
    case Kind::number:
      return text.ends_with('L') ? text : numberText(value);
    case Kind::text:
      return enclosed(text, '"');
    case Kind::name:
      return backticks ? formulaName(text) : text;
    case Kind::call:
    case Kind::group:
      return concat({text, "(", inner, ")"});
    default:
      return text + inner;
  }
}

void collectNames(const Expression& expression, std::vector<std::string>& names) {
  if (expression.kind == Kind::name && !std::ranges::contains(names, expression.text)) {
    names.push_back(expression.text);
  }
  for (const auto& operand : expression.operands) collectNames(operand, names);
}

}  // namespace

bool Expression::operator==(const Expression& other) const {
  return kind == other.kind && value == other.value &&
         (kind == Kind::number || text == other.text) && labels == other.labels &&
         operands == other.operands;
}

bool Expression::isChainOf(std::initializer_list<std::string_view> operators) const {
  return kind == Kind::chain && std::all_of(labels.begin() + 1, labels.end(), [&](auto& symbol) {
           return std::ranges::contains(operators, symbol);
         });
}

Expression numberExpression(double value) { return {.value = value}; }

Expression chainOf(Expression left, std::string symbol, Expression right) {
  Expression chain{.kind = Kind::chain, .labels = {"", std::move(symbol)}, .span = left.span};
  chain.operands.push_back(std::move(left));
  chain.operands.push_back(std::move(right));
  return chain;
}

std::string deparse(const Expression& expression) { return written(expression, true); }

std::string displayText(const Expression& expression) {
  return written(unwrapped(expression), false);
}

std::string formulaName(std::string_view name) {
  return isPlainName(name) ? std::string(name) : enclosed(name, '`');
}

const Expression& unwrapped(const Expression& expression) {
  const Expression* inner = &expression;
  while ((inner->kind == Kind::group || inner->isCall("I")) && inner->operands.size() == 1) {
    inner = &inner->operands.front();
  }
  return *inner;
}

std::vector<std::string> namesIn(const Expression& expression) {
  std::vector<std::string> names;
  collectNames(expression, names);
  return names;
}

std::vector<const Expression*> matchArguments(const Expression& call,
                                              std::initializer_list<std::string_view> parameters,
                                              int required) {
  const std::vector<std::string> names(parameters.begin(), parameters.end());
  const auto refuseCall = [&](std::string_view fault, Span span) {
    refuse("badArgument", concat({call.text, "() ", fault, ". It takes ", listed(names), "."}),
           span);
  };
  std::vector<const Expression*> matched(names.size());
  for (const bool byName : {true, false}) {
    for (std::size_t i = 0; i < call.operands.size(); ++i) {
      const std::string& label = call.labels[i];
      if (label.empty() == byName) continue;
      std::size_t slot = 0;
      while (slot < names.size() && (matched[slot] || !names[slot].starts_with(label))) ++slot;
      if (slot == names.size()) {
        refuseCall(byName ? "cannot take " + inQuotes(label) : "has too many arguments",
                   call.operands[i].span);
      }
      matched[slot] = &call.operands[i];
    }
  }
  for (int slot = 0; slot < required; ++slot) {
    if (!matched[slot]) refuseCall("needs " + inQuotes(names[slot]), call.span);
  }
  return matched;
}

}  // namespace regression
