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

/// Nothing if the data cannot take the remedy.
std::optional<Model> trialOf(const Model& model, const Remedy& remedy) {
  std::vector<int> rows = thinnedPositions(model, mostTrialRows);
  for (int& row : rows) row = model.rows()[row];
  std::erase_if(rows, [&](int row) { return std::ranges::contains(remedy.rows, row + 1); });
  FitOptions options = model.options();
  options.covariance = Covariance::classical;
  try {
    return fitModel(model.table().withUsedRows(Rows(std::move(rows))),
                    remedy.formula.value_or(formulaOf(model)), options);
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

/// Centring must leave the fit as it was. Leaving out rows is a check of sensitivity, and is worth
/// a look whatever comes of it.
bool helps(const Remedy& remedy, const Assumption& before, const Assumption& after,
           double sigmaRatio) {
  if (remedy.kind == RemedyKind::centre)
    return std::abs(sigmaRatio - 1) < 0.05 && after.sign == Sign::none;
  if (remedy.kind == RemedyKind::leaveOut) return true;
  return after.verdict == Verdict::fine || (after.needsALook() && after.size < before.size / 2);
}

/// Fills in what it mends, and says how much trouble it leaves. NaN if it does not help.
double troubleAfter(Remedy& remedy, const Model& model, const std::vector<Assumption>& assumptions,
                    Check check) {
  const auto trial = trialOf(model, remedy);
  if (!trial) return remedy.kind == RemedyKind::leaveOut ? 0 : NAN;
  const bool isThinned = model.estimate().n > mostTrialRows;
  const Assumption& own = assumptions[std::to_underlying(check)];
  const Assumption ownAfter = checkedAgain(own, *trial, isThinned);
  if (!helps(remedy, own, ownAfter, trial->estimate().sigma / model.estimate().sigma)) return NAN;
  double trouble = (ownAfter.needsALook() ? 10 : 0) + (remedy.kind == RemedyKind::spline ? 0.5 : 0);
  for (const Assumption& before : assumptions) {
    const Assumption after =
        before.check == check ? ownAfter : checkedAgain(before, *trial, isThinned);
    // What is left of an exact fit has no faults either.
    const bool isSound = after.verdict == Verdict::fine || trial->estimate().isExact();
    if (before.needsALook() && isSound) remedy.mends.push_back(before.check);
    trouble += after.needsALook();
  }

  return trouble;
}

}  // namespace

void findRemedies(const Model& model, std::vector<Assumption>& assumptions) {
  for (Assumption& assumption : assumptions) {
    std::vector<Remedy> candidates = candidatesFor(assumption, model);
    std::vector<double> troubles;
    for (Remedy& candidate : candidates) {
      const bool isTooWide = model.design().size() > mostTrialCoefficients;
      troubles.push_back(!isTooWide ? troubleAfter(candidate, model, assumptions, assumption.check)
                         : candidate.formula ? NAN
                                             : 0);
    }
    for (const int i : orderOf(troubles)) {
      // A spline has no coefficients to read, so it is offered only when nothing does as well.
      const std::size_t room = candidates[i].kind == RemedyKind::spline ? 1 : mostRemedies;
      if (assumption.remedies.size() < room) assumption.remedies.push_back(candidates[i]);
    }
  }
}

}  // namespace regression
