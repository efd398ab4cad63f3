#include "formula/factors.hpp"

#include <algorithm>

#include "formula/summaries.hpp"
#include "messages/wording.hpp"

namespace regression {
namespace {

using Levels = std::vector<std::string>;

std::vector<const Expression*> factorArguments(const Expression& call) {
  return call.isCall("relevel") ? matchArguments(call, {"x", "ref"}, 2)
                                : matchArguments(call, {"x", "levels"});
}

Levels listedLevels(const Expression& list) {
  Levels levels;
  if (list.isCall("c")) {
    for (const auto& item : list.operands) levels.append_range(listedLevels(item));
  } else if (list.isChainOf({":"})) {
    for (const double value : constantsOf(list, {}, Rows())) levels.push_back(numberText(value));
  } else {
    levels.push_back(evaluate(list, {}).text(0));
  }
  return levels;
}

void moveToFront(Levels& levels, const Expression& reference, std::string_view subject) {
  const std::string text = evaluate(reference, {}).text(0);
  auto found = std::ranges::find(levels, text);
  if (reference.kind == Expression::Kind::number) {  // As in R, a number is a position.
    const double position = reference.value;
    if (position < 1 || position > static_cast<double>(levels.size())) {
      refuse("badArgument",
             concat({"A number here is a position among ", counted(levels.size(), "level"),
                     ". For the level called ", text, ", write ref = \"", text, "\"."}),
             reference.span);
    }
    found = levels.begin() + static_cast<int>(position) - 1;
  }
  if (found == levels.end()) {
    refuse("badArgument",
           concat({inQuotes(text), " is not a level of ", subject, ", which has ",
                   listedInQuotes(levels), "."}),
           reference.span);
  }
  std::rotate(levels.begin(), found, found + 1);
}

void orderAsListed(Levels& levels, const Expression& list, std::string_view subject) {
  const Levels wanted = listedLevels(list);
  for (const auto& level : levels) {
    if (std::ranges::contains(wanted, level)) continue;
    refuse("badArgument",
           concat({"The levels leave out ", inQuotes(level), ", which ", subject, " has."}),
           list.span);
  }
  auto next = levels.begin();
  for (const auto& level : wanted) {
    const auto found = std::find(next, levels.end(), level);
    if (found != levels.end()) std::iter_swap(next++, found);
  }
}

/// Applies the calls, from the innermost.
void order(Levels& levels, const Expression& wrapped, std::string_view subject) {
  const Expression& call = unwrapped(wrapped);
  if (!isFactorCall(call)) return;
  const auto arguments = factorArguments(call);
  order(levels, *arguments[0], subject);
  if (call.isCall("relevel")) {
    moveToFront(levels, *arguments[1], subject);
  } else if (arguments[1]) {
    orderAsListed(levels, *arguments[1], subject);
  }
}

}  // namespace

bool isFactorCall(const Expression& expression) {
  return expression.isCall("factor") || expression.isCall("as.factor") ||
         expression.isCall("relevel");
}

const Expression& factorSubject(const Expression& expression) {
  const Expression& inner = unwrapped(expression);
  return isFactorCall(inner) ? factorSubject(*factorArguments(inner)[0]) : inner;
}

Factor factorOf(const Expression& expression, const Column& categories, const Rows& rows) {
  Factor factor{.expression = factorSubject(expression)};
  const std::string subject = inQuotes(displayText(factor.expression));
  // As in R, a bare logical has both its levels even if one never occurs.
  const bool keepsAll = categories.isLogical() && !isFactorCall(unwrapped(expression));
  const auto counts = levelCounts(categories, rows);
  const auto present = std::ranges::count_if(counts, [](int count) { return count > 0; });
  if (present > mostCoefficients) {
    refuseCoefficientCount(concat({subject, " has ", counted(present, "level")}));
  }
  for (std::size_t code = 0; code < counts.size(); ++code) {
    if (keepsAll || counts[code] > 0) factor.levels.push_back(categories.levels()[code]);
  }
  if (categories.kind() == ColumnKind::label) {
    factor.levels = withSortedLevels({{}, std::move(factor.levels)}).levels;
  }
  if (factor.levels.size() < 2) {
    refuse("singleLevel",
           concat({subject, " is ", inQuotes(factor.levels[0]), " in every row used, so there is ",
                   "nothing to compare. Remove it from the model."}),
           expression.span);
  }
  order(factor.levels, expression, subject);
  return factor;
}

}  // namespace regression
