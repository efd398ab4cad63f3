#include "formula/evaluate.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "formula/elementwise.hpp"
#include "formula/operators.hpp"
#include "formula/summaries.hpp"
#include "messages/wording.hpp"

namespace regression {
namespace {

using Kind = Expression::Kind;

bool isText(const Column& column) { return !column.isNumeric() && !column.isLogical(); }

Column requireNumbers(const Column& value, const Expression& expression) {
  if (!isText(value)) return asNumbers(value);
  refuse("notNumeric",
         concat({inQuotes(displayText(expression)), " holds text, and numbers are needed here."}),
         expression.span);
}

/// Text can be compared with a date only if it is written as the date prints.
void checkComparable(const Column& value, const Column& text, std::string_view symbol, Span span) {
  if (!value.isNumeric()) return;
  const auto isIsoDate = [](std::string_view s) {
    return s.size() >= 10 && s[4] == '-' && s[7] == '-';
  };
  if (value.kind() == ColumnKind::date && !std::ranges::all_of(text.levels(), isIsoDate)) {
    refuse("badArgument", "Write the date as year-month-day in quotes, such as \"2024-03-09\".",
           span);
  }
  if (value.kind() == ColumnKind::number && symbol != "==" && symbol != "!=") {
    refuse("notNumeric", "A number cannot be greater or less than text. Remove the quotes.", span);
  }
}

Column compared(const Column& left, std::string_view symbol, const Column& right, Span span) {
  const LaneFunction test = comparisonNamed(symbol);
  if (!isText(left) && !isText(right)) {
    return asLogicals(mapped(asNumbers(left), asNumbers(right), test));
  }
  checkComparable(left, right, symbol, span);
  checkComparable(right, left, symbol, span);
  return asLogicals(mapped(textOrder(left, right), constantColumn(0), test));
}

Column isAmong(const Column& value, const Expression& set, Columns columns) {
  Column found = constantColumn(0);
  for (const auto& member : set.isCall("c") ? std::span(set.operands) : std::span(&set, 1)) {
    const Column equal = compared(value, "==", evaluate(member, columns), member.span);
    found = mapped(found, asNumbers(equal), connectiveNamed("|"));
  }
  // As in R, a missing value is not among them.
  return asLogicals(mapped(found, +[](double is) { return is == 1 ? 1.0 : 0.0; }));
}

Column evaluateChain(const Expression& chain, Columns columns) {
  Column left = evaluate(chain.operands[0], columns);
  for (std::size_t i = 1; i < chain.operands.size(); ++i) {
    const std::string& symbol = chain.labels[i];
    const Expression& operand = chain.operands[i];
    if (symbol == "%in%") {
      left = isAmong(left, operand, columns);
    } else if (comparisonNamed(symbol)) {
      left = compared(left, symbol, evaluate(operand, columns), chain.span);
    } else if (symbol == ":") {
      refuse("syntax", "A colon makes an interaction of terms. To multiply, use *.", chain.span);
    } else {
      const Column x = requireNumbers(left, chain.operands[0]);
      const Column y = evaluateNumbers(operand, columns);
      const LaneFunction connective = connectiveNamed(symbol);
      const LaneFunction rule = connective ? connective : ruleNamed(symbol);
      left = rule ? mapped(x, y, rule) : mapped(x, y, arithmeticNamed(symbol));
      if (connective) left = asLogicals(left);
    }
  }
  return left;
}

Column evaluateCall(const Expression& call, Columns columns) {
  const auto numbers = [&](const Expression* argument) {
    return evaluateNumbers(*argument, columns);
  };
  if (const UnaryFunction function = unaryFunctionNamed(call.text)) {
    return mapped(numbers(matchArguments(call, {"x"})[0]), function);
  }
  if (const BinaryFunction function = arithmeticNamed(call.text)) {
    const auto arguments = matchArguments(call, {"x", "y"}, 2);
    return mapped(numbers(arguments[0]), numbers(arguments[1]), function);
  }
  if (call.text == "I") return evaluate(*matchArguments(call, {"x"})[0], columns);
  if (call.text == "log") {
    const auto arguments = matchArguments(call, {"x", "base"});
    if (!arguments[1]) return mapped(numbers(arguments[0]), std::log);
    return mapped(numbers(arguments[0]), numbers(arguments[1]), [](double x, double base) {
      return base == 10 ? std::log10(x) : base == 2 ? std::log2(x) : std::log(x) / std::log(base);
    });
  }
  if (call.text == "round") {
    const auto arguments = matchArguments(call, {"x", "digits"});
    return mapped(numbers(arguments[0]), arguments[1] ? numbers(arguments[1]) : constantColumn(0),
                  roundedTo);
  }
  if (call.text == "ifelse") {
    const auto arguments = matchArguments(call, {"test", "yes", "no"}, 3);
    const Column yes = evaluate(*arguments[1], columns);
    const Column no = evaluate(*arguments[2], columns);
    const bool mixesNumbers = !isText(yes) && !isText(no) && yes.isLogical() != no.isLogical();
    return mixesNumbers ? chosen(numbers(arguments[0]), asNumbers(yes), asNumbers(no))
                        : chosen(numbers(arguments[0]), yes, no);
  }
  if (call.text == "is.na") {
    const Column value = evaluate(*matchArguments(call, {"x"})[0], columns);
    std::vector<std::int32_t> codes(value.size());
    for (int row = 0; row < value.size(); ++row) codes[row] = value.isMissing(row);
    return Column::ofLogicals("", std::move(codes));
  }
  if (call.text == "s") {
    refuse("smoothTerm",
           concat({inQuotes(displayText(call)),
                   " is a smooth term. It needs the additive method (gam), ",
                   "and must be a term of its own."}),
           call.span);
  }
  if (call.text == "cbind") {
    refuse(
        "badResponse",
        "cbind() can only be the whole response. For cbind(successes, failures), choose logistic "
        "or probit regression as the method.",
        call.span);
  }
  const bool listsValues = call.text == "c" || call.text == "quantile" || call.text == "range";
  refuse(
      "syntax",
      concat({call.text, listsValues ? "() can only list values, such as knots or levels."
                                     : "() must be a predictor of its own, outside arithmetic."}),
      call.span);
}

}  // namespace

Column evaluate(const Expression& expression, Columns columns) {
  switch (expression.kind) {
    case Kind::number:
    case Kind::constant:
      return constantColumn(expression.value);
    case Kind::truth:
      return asLogicals(constantColumn(expression.value));
    case Kind::text:
      return Column::ofCategories("", {{0}, {expression.text}});
    case Kind::name:
      if (const auto found = std::ranges::find(columns, expression.text, &Column::name);
          found != columns.end()) {
        return *found;
      }
      refuse(
          "badArgument",
          concat({"A fixed value is needed here, not the column ", inQuotes(expression.text), "."}),
          expression.span);
    case Kind::dot:
      refuse("syntax", "A dot stands for all the other columns, and only as a term.",
             expression.span);
    case Kind::group:
      return evaluate(expression.operands[0], columns);
    case Kind::prefix: {
      const Column x = evaluateNumbers(expression.operands[0], columns);
      if (expression.text == "!") return compared(x, "==", constantColumn(0), expression.span);
      return expression.text == "-" ? mapped(x, [](double value) { return -value; }) : x;
    }
    case Kind::chain:
      return evaluateChain(expression, columns);
    case Kind::call:
      return evaluateCall(expression, columns);
  }
  std::unreachable();
}

Column evaluateNumbers(const Expression& expression, Columns columns) {
  return requireNumbers(evaluate(expression, columns), expression);
}

const std::vector<std::string>& functionNames() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all{"log",  "I",        "factor", "as.factor", "relevel",
                                 "poly", "scale",    "ns",     "bs",        "offset",
                                 "c",    "quantile", "range",  "round",     "ifelse",
                                 "pmin", "pmax",     "is.na",  "s",         "cbind"};
    all.append_range(unaryFunctionNames());
    all.append_range(summaryNames());
    return all;
  }();
  return names;
}

}  // namespace regression
