#include "models/shape.hpp"

#include <algorithm>
#include <numbers>
#include <set>

#include "formula/summaries.hpp"

namespace regression {
namespace {

using Kind = Expression::Kind;

constexpr int nonlinear = 2;

/// The degree of an expression in a column, or in that column's logarithm: 0, 1 or `nonlinear`.
int degreeIn(const Expression& wrapped, const std::string& name, bool inLogarithm) {
  const Expression& expression = unwrapped(wrapped);
  if (!std::ranges::contains(namesIn(expression), name)) return 0;
  if (expression.kind == Kind::name) return inLogarithm ? nonlinear : 1;
  if (inLogarithm && logarithmBase(expression)) {
    return unwrapped(expression.operands[0]).kind == Kind::name ? 1 : nonlinear;
  }
  const bool multiplies = expression.isChainOf({"*", "/"});
  const bool adds = expression.isChainOf({"+", "-"}) || expression.isCall("as.numeric") ||
                    (expression.kind == Kind::prefix && expression.text != "!");
  if (!adds && !multiplies) return nonlinear;
  int degree = 0;
  for (std::size_t i = 0; i < expression.operands.size(); ++i) {
    const int own = degreeIn(expression.operands[i], name, inLogarithm);
    degree = adds ? std::max(degree, own) : degree + (expression.labels[i] == "/" ? 2 * own : own);
  }
  return std::min(degree, nonlinear);
}

Shape shapeOf(const Design& design, int predictor, const std::vector<int>& variables,
              bool squared) {
  const std::string& name = design.predictors[predictor].name;
  const auto all = [&](auto test) {
    return std::ranges::all_of(variables, [&](int v) { return test(design.variables[v]); });
  };
  const auto isNotBareFactor = [&](const Variable& v) {
    return !v.factor || design.factors[*v.factor].expression.kind != Kind::name;
  };
  if (!design.predictors[predictor].levels.empty() || !all(isNotBareFactor)) return Shape::levels;
  if (variables.empty()) return Shape::offset;
  if (squared || (design.offset && degreeIn(*design.offset, name, false) > 0)) return Shape::curve;
  if (all([](const Variable& v) { return v.factor.has_value(); })) return Shape::steps;
  for (const bool inLogarithm : {false, true}) {
    const auto isLinear = [&](const Variable& v) {
      return !v.factor && degreeIn(v.expression, name, inLogarithm) == 1;
    };
    if (all(isLinear)) return inLogarithm ? Shape::logLine : Shape::line;
  }
  return Shape::curve;
}

}  // namespace

Profile shapeProfile(const Design& design, int predictor) {
  const auto uses = [&](int v) {
    return std::ranges::contains(design.variables[v].predictors, predictor);
  };
  std::vector<int> variables;
  for (int v = 0; v < std::ssize(design.variables); ++v) {
    if (uses(v)) variables.push_back(v);
  }
  std::set<int> moderators;
  bool squared = false;
  for (const auto& term : design.terms) {
    const auto count = std::ranges::count_if(term, uses);
    squared |= count > 1;
    if (count == 0) continue;
    for (const int v : term) moderators.insert_range(design.variables[v].predictors);
  }
  moderators.erase(predictor);

  Profile profile{.shape = shapeOf(design, predictor, variables, squared),
                  .moderators = {moderators.begin(), moderators.end()}};
  if (variables.size() == 1 && design.variables[variables[0]].predictors.size() == 1) {
    profile.variable = variables[0];
  }
  return profile;
}

std::optional<double> logarithmBase(const Expression& expression) {
  if (expression.isCall("log2")) return 2;
  if (expression.isCall("log10")) return 10;
  if (!expression.isCall("log")) return std::nullopt;
  const Expression* base = matchArguments(expression, {"x", "base"})[1];
  if (!base) return std::numbers::e;
  return namesIn(*base).empty() ? std::optional(constantOf(*base)) : std::nullopt;
}

}  // namespace regression
