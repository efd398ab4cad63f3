#include "formula/summaries.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "messages/wording.hpp"
#include "numeric/moments.hpp"

namespace regression {
namespace {

using Values = std::span<const double>;
using Summary = std::pair<std::string_view, double (*)(Values)>;

double quantile(Values x, double probability) {
  return quantiles({x.begin(), x.end()}, std::array{probability})[0];
}

constexpr auto summaries =
    std::to_array<Summary>({{"mean", mean},
                            {"sum", sum},
                            {"sd", standardDeviation},
                            {"var", [](Values x) { return std::pow(standardDeviation(x), 2); }},
                            {"median", [](Values x) { return quantile(x, 0.5); }},
                            {"min", [](Values x) { return quantile(x, 0); }},
                            {"max", [](Values x) { return quantile(x, 1); }}});

/// Without the rows where it is missing or undefined.
std::vector<double> presentValues(const Expression& expression, Columns columns, const Rows& rows) {
  auto values = numbersAt(evaluateNumbers(expression, columns), rows);
  std::erase_if(values, [](double x) { return std::isnan(x); });
  return values;
}

Expression grouped(Expression inner) {
  Expression group{.kind = Expression::Kind::group, .labels = {""}, .span = inner.span};
  group.operands.push_back(std::move(inner));
  return group;
}

Expression frozenScale(const Expression& call, Columns columns, const Rows& rows) {
  const auto arguments = matchArguments(call, {"x", "center", "scale"});
  const auto values = presentValues(*arguments[0], columns, rows);
  const auto setting = [](const Expression* argument, double whenTrue, double whenFalse) {
    if (!argument) return whenTrue;
    if (argument->kind != Expression::Kind::truth) return constantOf(*argument);
    return argument->value != 0 ? whenTrue : whenFalse;
  };
  const double centre = setting(arguments[1], mean(values), 0);
  const double spread = setting(arguments[2], spreadAbout(values, centre), 1);
  if (spread == 0) {
    refuse(
        "notFinite",
        concat({inQuotes(displayText(*arguments[0])), " does not vary, so it cannot be scaled."}),
        call.span);
  }
  Expression centred = chainOf(grouped(*arguments[0]), "-", numberExpression(centre));
  return chainOf(grouped(std::move(centred)), "/", numberExpression(spread));
}

}  // namespace

Expression frozen(Expression expression, Columns columns, const Rows& rows) {
  for (auto& operand : expression.operands) operand = frozen(std::move(operand), columns, rows);
  if (expression.kind != Expression::Kind::call) return expression;
  if (expression.text == "scale") return grouped(frozenScale(expression, columns, rows));
  const auto summary = std::ranges::find(summaries, expression.text, &Summary::first);
  if (summary == summaries.end()) return expression;
  const auto arguments = matchArguments(expression, {"x", "na.rm"});
  if (arguments[1] && arguments[1]->kind != Expression::Kind::truth) {
    refuse("badArgument",
           concat({expression.text, "() summarises one column. To compare two values in each row, ",
                   "use pmin() or pmax()."}),
           expression.span);
  }
  return {.value = summary->second(presentValues(*arguments[0], columns, rows)),
          .span = expression.span};
}

std::vector<std::string> summaryNames() {
  std::vector<std::string> names;
  names.reserve(summaries.size());
  for (const auto& summary : summaries) names.emplace_back(summary.first);
  return names;
}

double constantOf(const Expression& expression) {
  const double value = evaluateNumbers(expression, {}).numbers()[0];
  if (!std::isfinite(value))
    refuse("badArgument", "A finite number is needed here.", expression.span);
  return value;
}

int wholeNumberOf(const Expression& expression, int least, int most) {
  const double value = constantOf(expression);
  if (value < least || value > most || value != std::floor(value)) {
    refuse("badArgument",
           concat({"A whole number from ", std::to_string(least), " to ", std::to_string(most),
                   " is needed here, not ", numberText(value), "."}),
           expression.span);
  }
  return static_cast<int>(value);
}

std::vector<double> constantsOf(const Expression& expression, Columns columns, const Rows& rows) {
  std::vector<double> values;
  if (expression.isCall("c")) {
    for (const auto& item : expression.operands)
      values.append_range(constantsOf(item, columns, rows));
  } else if (expression.isChainOf({":"})) {
    const int first = wholeNumberOf(expression.operands[0], -1'000'000, 1'000'000);
    const int last = wholeNumberOf(expression.operands[1], first - 1000, first + 1000);
    const int step = last < first ? -1 : 1;
    for (int value = first; value != last + step; value += step) values.push_back(value);
  } else if (expression.isCall("range")) {
    const auto x = presentValues(*matchArguments(expression, {"x"})[0], columns, rows);
    values = {quantile(x, 0), quantile(x, 1)};
  } else if (expression.isCall("quantile")) {
    const auto arguments = matchArguments(expression, {"x", "probs"}, 2);
    const auto probabilities = constantsOf(*arguments[1], columns, rows);
    if (std::ranges::any_of(probabilities, [](double p) { return p < 0 || p > 1; })) {
      refuse("badArgument", "A probability lies between 0 and 1.", arguments[1]->span);
    }
    values = quantiles(presentValues(*arguments[0], columns, rows), probabilities);
  } else {
    values = {constantOf(expression)};
  }
  if (!std::ranges::all_of(values, [](double x) { return std::isfinite(x); })) {
    refuse("badArgument", "Finite numbers are needed here.", expression.span);
  }
  return values;
}

}  // namespace regression
