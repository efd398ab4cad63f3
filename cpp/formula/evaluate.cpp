#include "formula/evaluate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "formula/elementwise.hpp"
#include "formula/summaries.hpp"
#include "messages/wording.hpp"
#include "numeric/distributions.hpp"
#include "numeric/normal_height.hpp"

namespace regression {
namespace {

using Kind = Expression::Kind;

template <class Function>
using Named = std::pair<std::string_view, Function>;

constexpr auto unaryFunctions = std::to_array<Named<UnaryFunction>>(
    {{"log2", std::log2},
     {"log10", std::log10},
     {"log1p", std::log1p},
     {"exp", std::exp},
     {"expm1", std::expm1},
     {"sqrt", std::sqrt},
     {"abs", std::fabs},
     {"sin", std::sin},
     {"cos", std::cos},
     {"tan", std::tan},
     {"asin", std::asin},
     {"acos", std::acos},
     {"atan", std::atan},
     {"sinh", std::sinh},
     {"cosh", std::cosh},
     {"tanh", std::tanh},
     {"asinh", std::asinh},
     {"atanh", std::atanh},
     {"floor", std::floor},
     {"ceiling", std::ceil},
     {"trunc", std::trunc},
     {"as.integer", std::trunc},
     {"as.numeric", [](double x) { return x; }},
     {"qlogis", [](double x) { return std::log(x / (1 - x)); }},
     {"plogis", [](double x) { return 1 / (1 + std::exp(-x)); }},
     {"pnorm", [](double x) { return upperNormal(-x); }},
     {"dnorm", normalHeight},
     {"sign", [](double x) { return x > 0   ? 1
                                    : x < 0 ? -1
                                            : x; }}});

double known(double a, double b, double result) {
  return std::isnan(a) || std::isnan(b) ? missingNumber : result;
}

double modulo(double a, double b) {
  const double rest = std::fmod(a, b);
  return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

using Mask = decltype(Pair{} < Pair{});

/// 1 or 0 by the mask, or missing if either operand is.
Pair known(Pair a, Pair b, Mask holds) {
  return ((a < b) | (a >= b)) ? (holds ? twice(1.0) : Pair{}) : twice(missingNumber);
}

constexpr auto fourRules =
    std::to_array<Named<LaneFunction>>({{"+", [](Pair a, Pair b) { return a + b; }},
                                        {"-", [](Pair a, Pair b) { return a - b; }},
                                        {"*", [](Pair a, Pair b) { return a * b; }},
                                        {"/", [](Pair a, Pair b) { return a / b; }}});

constexpr auto arithmetic = std::to_array<Named<BinaryFunction>>(
    {{"^", [](double a, double b) { return b == 2 ? a * a : known(a, b, std::pow(a, b)); }},
     {"%%", modulo},
     {"%/%", [](double a, double b) { return std::round((a - modulo(a, b)) / b); }},
     {"pmin", [](double a, double b) { return known(a, b, std::min(a, b)); }},
     {"pmax", [](double a, double b) { return known(a, b, std::max(a, b)); }}});

constexpr auto comparisons = std::to_array<Named<LaneFunction>>(
    {{"==", [](Pair a, Pair b) { return known(a, b, a == b); }},
     {"!=", [](Pair a, Pair b) { return known(a, b, a != b); }},
     {"<", [](Pair a, Pair b) { return known(a, b, a < b); }},
     {">", [](Pair a, Pair b) { return known(a, b, a > b); }},
     {"<=", [](Pair a, Pair b) { return known(a, b, a <= b); }},
     {">=", [](Pair a, Pair b) { return known(a, b, a >= b); }}});

constexpr auto connectives = std::to_array<Named<LaneFunction>>(
    {{"&", [](Pair a, Pair b) { return ((a == 0) | (b == 0)) ? Pair{} : known(a, b, ~Mask{}); }},
     {"|", [](Pair a, Pair b) {
        return ((a < 0) | (a > 0) | (b < 0) | (b > 0)) ? twice(1.0) : known(a, b, Mask{});
      }}});

template <class Function, std::size_t size>
Function lookUp(const std::array<Named<Function>, size>& functions, std::string_view name) {
  const auto found = std::ranges::find(functions, name, &Named<Function>::first);
  return found == functions.end() ? nullptr : found->second;
}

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
  const LaneFunction test = lookUp(comparisons, symbol);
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
    found = mapped(found, asNumbers(equal), lookUp(connectives, "|"));
  }
  return asLogicals(found);
}

Column evaluateChain(const Expression& chain, Columns columns) {
  Column left = evaluate(chain.operands[0], columns);
  for (std::size_t i = 1; i < chain.operands.size(); ++i) {
    const std::string& symbol = chain.labels[i];
    const Expression& operand = chain.operands[i];
    if (symbol == "%in%") {
      left = isAmong(left, operand, columns);
    } else if (lookUp(comparisons, symbol)) {
      left = compared(left, symbol, evaluate(operand, columns), chain.span);
    } else if (symbol == ":") {
      refuse("syntax", "A colon makes an interaction of terms. To multiply, use *.", chain.span);
    } else {
      const Column x = requireNumbers(left, chain.operands[0]);
      const Column y = evaluateNumbers(operand, columns);
      const LaneFunction connective = lookUp(connectives, symbol);
      const LaneFunction rule = connective ? connective : lookUp(fourRules, symbol);
      left = rule ? mapped(x, y, rule) : mapped(x, y, lookUp(arithmetic, symbol));
      if (connective) left = asLogicals(left);
    }
  }
  return left;
}

double roundedTo(double x, double digits) {
  const double unit = std::pow(10, std::abs(std::trunc(digits)));
  if (digits < 0) return std::nearbyint(x / unit) * unit;
  // As in R: the nearer of the two candidates as doubles, and the even one in a tie.
  const double below = std::floor(x * unit);
  const double down = x - below / unit;
  const double up = std::ceil(x * unit) / unit - x;
  if (!std::isfinite(down)) return x;
  return (down < up || (down == up && std::fmod(below, 2) == 0) ? below : std::ceil(x * unit)) /
         unit;
}

Column evaluateCall(const Expression& call, Columns columns) {
  const auto numbers = [&](const Expression* argument) {
    return evaluateNumbers(*argument, columns);
  };
  if (const UnaryFunction function = lookUp(unaryFunctions, call.text)) {
    return mapped(numbers(matchArguments(call, {"x"})[0]), function);
  }
  if (const BinaryFunction function = lookUp(arithmetic, call.text)) {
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
    for (const auto& function : unaryFunctions) all.emplace_back(function.first);
    all.append_range(summaryNames());
    return all;
  }();
  return names;
}

}  // namespace regression
