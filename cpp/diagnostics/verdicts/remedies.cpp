#include "diagnostics/verdicts/remedies.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "diagnostics/verdicts/checks.hpp"
#include "diagnostics/verdicts/mending.hpp"
#include "numeric/order.hpp"
#include "simulate/subfit.hpp"

namespace regression {
namespace {

constexpr int mostTrialRows = 5000;
constexpr int mostTrialCoefficients = 150;
constexpr std::size_t mostRemedies = 3;

/// Nothing if the data cannot take the remedy, or if the model is too wide to fit many times.
std::optional<Model> trialOf(const Model& model, const Remedy& remedy) {
  if (model.design().size() > mostTrialCoefficients) return std::nullopt;
  std::vector<int> rows = thinnedPositions(model, mostTrialRows);
  for (int& row : rows) row = model.rows()[row];
  std::erase_if(rows, [&](int row) { return std::ranges::contains(remedy.rows, row + 1); });
  FitOptions options = model.options();
  options.covariance = Covariance::classical;
  try {
    return fitModel(model.table().withUsedRows(Rows(std::move(rows))),
                    remedy.formula.value_or(model.formula()), options);
  } catch (const Refusal&) {
    return std::nullopt;
  }
}

/// Thinning loses neighbours and lone rows, so a thinned trial leaves those checks as they were.
Assumption checkedAgain(const Assumption& before, const Model& trial, bool isThinned) {
  switch (before.check) {
    case Check::linearity:
      return checkLinearity(trial);
    case Check::equalVariance:
      return checkEqualVariance(trial);
    case Check::normality:
      return checkNormality(trial);
    case Check::independence:
      return isThinned || !before.needsALook() ? before : checkIndependence(trial, before.column);
    case Check::influence:
      return isThinned ? before : checkInfluence(trial);
    case Check::collinearity:
      return checkCollinearity(trial);
  }
  std::unreachable();
}

/// What comes of one remedy. Several checks may propose the same one.
struct Outcome {
  std::optional<std::string> formula;
  std::vector<Assumption> after;  ///< none if it could not be fitted
  std::vector<Check> mends;
  double sigma = 0;
};

Outcome outcomeOf(const Remedy& remedy, const Model& model, const std::vector<Assumption>& all) {
  Outcome outcome{remedy.formula};
  const auto trial = trialOf(model, remedy);
  if (!trial) return outcome;
  outcome.sigma = trial->estimate().unscaled(trial->estimate().sigma);
  for (const Assumption& before : all) {
    outcome.after.push_back(checkedAgain(before, *trial, model.estimate().n > mostTrialRows));
    // What is left of an exact fit has no faults either.
    const bool isSound = outcome.after.back().verdict == Verdict::fine || outcome.sigma == 0;
    if (before.needsALook() && isSound) outcome.mends.push_back(before.check);
  }
  return outcome;
}

/// How much trouble a remedy leaves, or NaN if it does not help. Centring must leave the fit as it
/// was. Leaving out rows is a check of sensitivity, and is worth a look whatever comes of it.
double troubleAfter(RemedyKind kind, const Outcome& outcome, const Assumption& before,
                    const Model& model) {
  if (kind == RemedyKind::leaveOut) return 0;
  if (outcome.after.empty()) return NAN;
  const Assumption& after = outcome.after[std::to_underlying(before.check)];
  const double sigma = model.estimate().unscaled(model.estimate().sigma);
  const bool helps =
      kind == RemedyKind::centre
          ? std::abs(outcome.sigma - sigma) <= 0.05 * sigma && after.sign == Sign::none
          : std::ranges::contains(outcome.mends, before.check) ||
                (after.needsALook() && after.size < before.size / 2);
  if (!helps) return NAN;
  return (after.needsALook() ? 10 : 0) + (kind == RemedyKind::spline ? 0.5 : 0) +
         static_cast<double>(std::ranges::count_if(outcome.after, &Assumption::needsALook));
}

}  // namespace

void findRemedies(const Model& model, std::vector<Assumption>& assumptions) {
  std::vector<Outcome> outcomes;
  for (Assumption& assumption : assumptions) {
    std::vector<Remedy> candidates = candidatesFor(assumption, model);
    std::vector<double> troubles;
    for (Remedy& candidate : candidates) {
      auto outcome = std::ranges::find(outcomes, candidate.formula, &Outcome::formula);
      if (outcome == outcomes.end()) {
        outcome = outcomes.insert(outcome, outcomeOf(candidate, model, assumptions));
      }
      candidate.mends = outcome->mends;
      troubles.push_back(troubleAfter(candidate.kind, *outcome, assumption, model));
    }
    for (const int i : orderOf(troubles)) {
      // A spline has no coefficients to read, so it is offered only when nothing does as well.
      const std::size_t room = candidates[i].kind == RemedyKind::spline ? 1 : mostRemedies;
      if (assumption.remedies.size() < room) assumption.remedies.push_back(candidates[i]);
    }
  }
}

}  // namespace regression
