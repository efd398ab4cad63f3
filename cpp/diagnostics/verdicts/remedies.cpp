#include "diagnostics/verdicts/remedies.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "diagnostics/assumptions.hpp"
#include "diagnostics/verdicts/checks.hpp"
#include "diagnostics/verdicts/mending.hpp"
#include "diagnostics/verdicts/method_remedies.hpp"
#include "diagnostics/verdicts/refitting.hpp"
#include "models/offers.hpp"
#include "models/timeline.hpp"
#include "numeric/order.hpp"
#include "simulate/subfit.hpp"

namespace regression {
namespace {

constexpr int mostTrialRows = 5000;
constexpr int mostTrialCoefficients = 150;
constexpr std::size_t mostRemedies = 3;

/// A model of errors in time needs neighbours, and gets the end of the series.
Rows trialRows(const Model& model, const Remedy& remedy, const FitOptions& options) {
  std::vector<char> isUsed(model.table().rowCount());
  const auto positions = modelsSeries(options)
                             ? chronology(model.table(), model.rows(), options.time)
                             : thinnedPositions(model, mostTrialRows);
  const auto count = std::min<std::size_t>(positions.size(), mostTrialRows);
  for (const int i : std::span(positions).last(count)) isUsed[model.rows()[i]] = 1;
  for (const int number : remedy.rows) isUsed[number - 1] = 0;
  return model.rows().where([&](int row) { return isUsed[row] != 0; });
}

/// Nothing if the data cannot take the remedy, or if the model is too wide to fit many times.
std::optional<Model> trialOf(const Model& model, const Remedy& remedy) {
  if (model.design().size() > mostTrialCoefficients) return std::nullopt;
  FitOptions options = remedy.options.value_or(model.options());
  options.covariance = Covariance::classical;
  try {
    const Table table = remedy.column ? arranged(model.table(), {{*remedy.column}}) : model.table();
    return fitModel(table.withUsedRows(trialRows(model, remedy, options)),
                    remedy.formula.value_or(model.formula()), options);
  } catch (const Refusal&) {
    return std::nullopt;
  }
}

/// Thinning loses neighbours and lone rows, so a thinned trial leaves those checks as they were.
Assumption checkedAgain(const Assumption& before, const Model& trial, bool isThinned) {
  switch (before.check) {
    case Check::linearity:
      return checkLinearity(Directions(trial));
    case Check::equalVariance:
      return checkEqualVariance(Directions(trial));
    case Check::normality:
      return checkNormality(trial);
    case Check::independence:
      if (isThinned || !before.needsALook()) return before;
      return before.cluster ? checkClusters(trial, *before.cluster)
                            : checkIndependence(trial, before.column);
    case Check::influence:
      return isThinned ? before : checkInfluence(trial);
    case Check::collinearity:
      return checkCollinearity(trial);
  }
  std::unreachable();
}

/// What comes of one remedy. Several checks may propose the same one.
struct Outcome {
  std::string key;
  /// One for each check of the model, or none if the remedy could not be fitted. A check that the
  /// new method has no need of is `unknown`.
  std::vector<Assumption> after;
  std::vector<Check> mends;
  double sigma = 0;
};

std::string keyOf(const Remedy& remedy) {
  std::string formula = remedy.formula.value_or("");
  if (!remedy.options) return formula;
  return formula + remedy.label + (remedy.column ? remedy.column->expression : "");
}

Outcome outcomeOf(const Remedy& remedy, const Model& model, const std::vector<Assumption>& all) {
  Outcome outcome{keyOf(remedy)};
  if (remedy.kind == RemedyKind::standardErrors) return outcome;
  const auto trial = trialOf(model, remedy);
  if (!trial) return outcome;
  outcome.sigma = trial->estimate().unscaled(trial->estimate().sigma);
  const bool isLeastSquares = trial->offers(Offer::leastSquares);
  const auto own = isLeastSquares ? std::vector<Assumption>()
                                  : otherMethodsAssumptions(*trial, {.rowOrder = false});
  for (const Assumption& before : all) {
    const auto same = std::ranges::find(own, before.check, &Assumption::check);
    if (isLeastSquares) {
      outcome.after.push_back(checkedAgain(before, *trial, model.estimate().n > mostTrialRows));
    } else if (same == own.end()) {
      outcome.after.push_back({before.check});
    } else {
      outcome.after.push_back(same->sign == Sign::noTimeOrder || before.cluster ? before : *same);
    }
    // What is left of an exact fit has no faults either.
    const bool isSound = outcome.after.back().verdict == Verdict::fine || outcome.sigma == 0;
    if (before.needsALook() && isSound) outcome.mends.push_back(before.check);
  }
  return outcome;
}

/// How much trouble a remedy leaves, or NaN if it does not help. Centring must leave the fit as it
/// was. Leaving out rows is a check of sensitivity, and is worth a look whatever comes of it. Other
/// standard errors leave the residuals alone, and come last.
double troubleAfter(RemedyKind kind, const Outcome& outcome, const Assumption& before,
                    const Model& model) {
  if (kind == RemedyKind::leaveOut) return 0;
  if (kind == RemedyKind::standardErrors) return 100;
  if (outcome.after.empty()) return NAN;
  const Assumption& after = *std::ranges::find(outcome.after, before.check, &Assumption::check);
  const double sigma = model.estimate().unscaled(model.estimate().sigma);
  const bool isNotAssumed = after.verdict == Verdict::unknown && after.message.empty();
  const bool helps =
      kind == RemedyKind::centre
          ? std::abs(outcome.sigma - sigma) <= 0.05 * sigma && after.sign == Sign::none
          : std::ranges::contains(outcome.mends, before.check) || isNotAssumed ||
                (after.needsALook() && after.size < before.size / 2);
  if (!helps) return NAN;
  return (after.needsALook() ? 10 : 0) + (kind == RemedyKind::spline ? 0.5 : 0) +
         static_cast<double>(std::ranges::count_if(outcome.after, &Assumption::needsALook));
}

/// A spline has no coefficients to read, so it is offered only when nothing does as well.
bool hasRoomFor(const Remedy& candidate, const std::vector<Remedy>& offered) {
  if (!candidate.options) {
    return offered.size() < (candidate.kind == RemedyKind::spline ? 1 : mostRemedies);
  }
  return std::ranges::none_of(offered, [&](const Remedy& other) {
    return other.kind == candidate.kind && other.options->method == candidate.options->method;
  });
}

}  // namespace

void findRemedies(const Model& model, std::vector<Assumption>& assumptions) {
  std::vector<Outcome> outcomes;
  for (Assumption& assumption : assumptions) {
    for (const auto propose : {candidatesFor, refitsFor, methodsFor}) {
      std::vector<Remedy> candidates = propose(assumption, model);
      std::vector<double> troubles;
      for (Remedy& candidate : candidates) {
        auto outcome = std::ranges::find(outcomes, keyOf(candidate), &Outcome::key);
        if (outcome == outcomes.end()) {
          outcome = outcomes.insert(outcome, outcomeOf(candidate, model, assumptions));
        }
        candidate.mends = outcome->mends;
        troubles.push_back(troubleAfter(candidate.kind, *outcome, assumption, model));
      }
      for (const int i : orderOf(troubles)) {
        if (hasRoomFor(candidates[i], assumption.remedies)) {
          assumption.remedies.push_back(candidates[i]);
        }
      }
    }
  }
}

}  // namespace regression
