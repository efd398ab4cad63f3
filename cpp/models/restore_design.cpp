#include "models/restore_design.hpp"

#include <algorithm>
#include <cmath>

#include "models/shape.hpp"

namespace regression {
namespace {

/// Freezing a formula that is nested 64 deep can add a few levels at each.
constexpr int deepestTree = 600;

Expression expressionFrom(const SavedTree& tree, int& next, int depth) {
  checkIndex(next, tree);
  const auto& [kind, text, value, labels] = tree[next++];
  const bool needsOperand =
      kind == NodeKind::group || kind == NodeKind::prefix || kind == NodeKind::chain;
  checkSaved(depth < deepestTree && !(needsOperand && labels.empty()));
  Expression expression{static_cast<Expression::Kind>(kind), text, value, {}, labels};
  while (expression.operands.size() < labels.size()) {
    expression.operands.push_back(expressionFrom(tree, next, depth + 1));
  }
  checkSaved(kind != NodeKind::chain ||
             expression.isChainOf({"+", "-", "*", "/", "^", "%%", "%/%", "%in%", "==", "!=", "<",
                                   ">", "<=", ">=", "&", "|", ":"}));
  return expression;
}

Expression expressionFrom(const SavedTree& tree) {
  int next = 0;
  return expressionFrom(tree, next, 0);
}

Basis basisFrom(const SavedBasis& saved) {
  if (saved.knots.empty()) {
    checkSaved(saved.beta.size() == saved.alpha.size() + 1);
    return {saved.source, OrthogonalPolynomial{saved.centre, saved.unit, saved.alpha, saved.beta}};
  }
  const auto functions = std::ssize(saved.knots) - saved.degree - 1 - saved.dropped;
  checkSaved(saved.degree > 0 && saved.degree <= highestSplineDegree && saved.dropped >= 0 &&
             saved.dropped <= 1 && std::ssize(saved.knots) >= 2 * (saved.degree + 1) &&
             std::ranges::is_sorted(saved.knots) && saved.reflections.size() <= 2);
  for (const auto& reflection : saved.reflections) checkSaved(std::ssize(reflection) == functions);
  return {saved.source, Spline{saved.degree, saved.knots, saved.dropped, saved.reflections}};
}

Piece pieceFrom(const SavedPiece& saved, const Design& design) {
  const auto [kind, owner, which] = saved;
  if (kind == PieceKind::power) {
    checkIndex(owner, design.sources);
    checkSaved(which > 0 && which <= mostCoefficients);
  } else if (kind == PieceKind::basis) {
    checkIndex(owner, design.bases);
    checkSaved(which >= 0 && which < std::visit([](const auto& all) { return all.size(); },
                                                design.bases[owner].functions));
  } else {
    checkIndex(owner, design.factors);
    checkIndex(which, design.factors[owner].levels);
  }
  return {static_cast<Piece::Kind>(kind), owner, which};
}

void addTerms(const SavedDesign& saved, Design& design) {
  for (const auto& [name, subject, tree, factor, predictors] : saved.variables) {
    if (factor) checkIndex(*factor, design.factors);
    for (const int p : predictors) checkIndex(p, design.predictors);
    design.variables.push_back({name, subject, expressionFrom(tree), factor, predictors});
  }
  for (const auto& term : design.terms = saved.terms) {
    for (const int variable : term) checkIndex(variable, design.variables);
  }
  checkSaved(std::ssize(saved.columns) <= mostCoefficients);
  for (const auto& column : saved.columns) {
    if (!design.intercept || design.size() > 0) checkIndex(column.term, design.terms);
    design.columns.push_back({column.name, {}, column.parts, column.term});
    for (const auto& piece : column.pieces)
      design.columns.back().pieces.push_back(pieceFrom(piece, design));
  }
}

}  // namespace

void checkSaved(bool holds) {
  if (!holds) refuse("badModel", "This saved model is damaged: its parts do not fit together.");
}

Design designFrom(const SavedDesign& saved) {
  Design design{.intercept = saved.intercept,
                .response = expressionFrom(saved.response),
                .responseExponent = saved.responseExponent,
                .offsetText = saved.offsetText};
  if (!saved.offset.empty()) design.offset = expressionFrom(saved.offset);
  for (const auto& predictor : saved.predictors) {
    const Extent range{predictor.min.value_or(INFINITY), predictor.max.value_or(-INFINITY)};
    design.predictors.push_back(
        {predictor.name, predictor.kind, predictor.logical, range, predictor.levels});
  }
  for (const auto& [tree, exponent] : saved.sources)
    design.sources.push_back({expressionFrom(tree), exponent});
  for (const auto& [tree, levels] : saved.factors)
    design.factors.push_back({expressionFrom(tree), levels});
  for (const auto& basis : saved.bases) {
    checkIndex(basis.source, design.sources);
    design.bases.push_back(basisFrom(basis));
  }
  addTerms(saved, design);
  return design;
}

std::vector<Profile> profilesFrom(const SavedDesign& saved, const Design& design) {
  std::vector<Profile> profiles;
  for (int p = 0; const auto& predictor : saved.predictors) {
    Profile& profile = profiles.emplace_back(shapeProfile(design, p++));
    profile.typical = predictor.typical;
    profile.choices = predictor.choices;
    checkSaved(!profile.choices.empty() ||
               (profile.shape != Shape::levels && profile.moderators.empty()));
    if (predictor.levels.empty()) continue;
    checkIndex(static_cast<int>(profile.typical), predictor.levels);
    for (const Choice& choice : profile.choices)
      checkIndex(static_cast<int>(choice.value), predictor.levels);
  }
  return profiles;
}

}  // namespace regression
