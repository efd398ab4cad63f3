#include "inference/anova.hpp"

#include <algorithm>
#include <cmath>

#include "inference/wald.hpp"
#include "models/offers.hpp"

namespace regression {
namespace {

/// A term's own effects are what it adds to those before it.
TermRestrictions sequential(const Estimate& estimate, int term) {
  const Solution& solution = estimate.solution;
  Restriction own;
  for (int j = 0; j < solution.rank(); ++j) {
    if (estimate.design.columns[solution.kept[j]].term != term) continue;
    own.directions.emplace_back(Vector::Zero(solution.rank()))[j] = 1;
    own.gaps.push_back(solution.effects[j]);
  }
  return {own};
}

/// What a term adds to all the others, leaving out those that contain it if `marginal`.
TermRestrictions adjusted(const Estimate& estimate, int term, bool marginal) {
  const auto& terms = estimate.design.terms;
  std::vector<TermRole> roles;
  roles.reserve(terms.size());
  for (const auto& other : terms) {
    const bool contains = marginal && std::ranges::includes(other, terms[term]);
    roles.push_back(contains ? TermRole::absent : TermRole::kept);
  }
  roles[term] = TermRole::tested;
  return restrictionsOf(estimate, roles);
}

Anova tableOf(const Model& model, int type) {
  const Estimate& estimate = model.estimate();
  const bool hasSums = model.offers(Offer::sumsOfSquares);
  Anova anova{.isWald = estimate.sandwich || !hasSums, .dfDenominator = finiteDf(estimate)};
  for (int term = 0; term < std::ssize(estimate.design.terms); ++term) {
    const auto [tested, absent] = restrictionsOfTerm(estimate, term, type);
    const int df = tested.df();
    if (df == 0 && type == 1) continue;
    const double sum =
        df > 0 && hasSums ? estimate.unscaled(estimate.unscaled(tested.sumOfSquares())) : NAN;
    const JointTest test = jointTestOf(estimate, waldChiSquare(estimate, tested, absent), df);
    anova.table.push_back({estimate.design.termLabel(term), df, defined(sum), defined(sum / df),
                           test.statistic, test.pValue});
  }
  if (!hasSums) return anova;
  const double residual = model.fit().sumsOfSquares.residual;
  anova.table.push_back(
      {"Residuals", estimate.dfResidual, residual, defined(residual / estimate.dfResidual)});
  return anova;
}

/// Whether a term's coefficients change their meaning with the coding of another's factor.
bool dependsOnCoding(const Design& design) {
  const auto isFactor = [&](int v) { return design.variables[v].factor.has_value(); };
  return std::ranges::any_of(design.terms, [&](const Term& term) {
    return (term.size() > 1 || !design.intercept) && std::ranges::any_of(term, isFactor);
  });
}

}  // namespace

TermRestrictions restrictionsOfTerm(const Estimate& estimate, int term, int type) {
  return type == 1 ? sequential(estimate, term) : adjusted(estimate, term, type == 2);
}

void checkType(const AnovaQuery& query) {
  if (query.type < 1 || query.type > 3) refuse("invalidOption", "“type” must be 1, 2 or 3.");
}

bool needsSumCoding(const Model& model, const AnovaQuery& query) {
  checkType(query);
  model.require(Offer::covariance);
  model.require(query.type == 1 ? Offer::sumsOfSquares : Offer::linear);
  if (query.type == 3 && !model.estimate().solution.aliases.empty()) {
    refuse("aliased",
           "Type 3 tests need every coefficient, and some are aliased. Use type 2, or a simpler "
           "model.");
  }
  return query.type == 3 && model.options().contrasts != Contrasts::sum &&
         dependsOnCoding(model.design());
}

Anova anovaOf(const Model& model, const AnovaQuery& query) {
  if (!needsSumCoding(model, query)) return tableOf(model, query.type);
  model.require(Offer::rows);
  FitOptions options = model.options();
  options.contrasts = Contrasts::sum;
  return tableOf(fitModel(model.table(), model.formula(), options), query.type);
}

}  // namespace regression
