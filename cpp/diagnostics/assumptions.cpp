#include "diagnostics/assumptions.hpp"

#include <algorithm>
#include <utility>

#include "diagnostics/glm/checks.hpp"
#include "diagnostics/time_order.hpp"
#include "diagnostics/verdicts/checks.hpp"
#include "diagnostics/verdicts/other_methods.hpp"
#include "diagnostics/verdicts/refitting.hpp"
#include "diagnostics/verdicts/remedies.hpp"
#include "models/offers.hpp"
#include "models/timeline.hpp"
#include "simulate/subfit.hpp"

namespace regression {
namespace {

/// This many rows measure any departure that is large enough to count.
constexpr int mostSampleRows = 20'000;

Assumption serialIndependenceOf(const Model& model, const AssumptionsQuery& query) {
  const auto time = query.time || query.rowOrder ? query.time : recognisedTime(model);
  if (time || query.rowOrder == true) return checkIndependence(model, time);
  return {Check::independence, Verdict::unknown, Sign::noTimeOrder,
          "How were the rows collected? If they follow each other in time, name the order and it "
          "will be tested. Rows that come in clusters, such as pupils in classes, are not "
          "independent either."};
}

/// The worse of the checks in time and by cluster. Its sign and column are always those of time.
Assumption independenceOf(const Model& model, const AssumptionsQuery& query) {
  Assumption inTime = serialIndependenceOf(model, query);
  if (!query.cluster) return inTime;
  Assumption byCluster = checkClusters(model, *query.cluster);
  if (inTime.verdict > byCluster.verdict) return inTime;
  byCluster.sign = inTime.sign;
  byCluster.column = inTime.column;
  return byCluster;
}

/// A fit that allows for the errors' order in time, or for their clusters, has those already.
AssumptionsQuery inOwnOrder(const Model& model, AssumptionsQuery query) {
  const FitOptions& options = model.options();
  if (modelsSeries(options) || options.covariance == Covariance::neweyWest || options.time) {
    query.time = options.time;
    query.rowOrder = true;
  }
  if (!query.cluster) query.cluster = options.cluster;
  return query;
}

bool mends(const Assumption& fault, const Assumption& other) {
  return std::ranges::any_of(fault.remedies, [&](const Remedy& remedy) {
    return std::ranges::contains(remedy.mends, other.check);
  });
}

/// Whether one fault is known to set off the other check, even where no remedy shows it.
bool setsOff(const Assumption& fault, const Assumption& other) {
  const bool isStrayRow = other.sign == Sign::outlier || other.sign == Sign::influential;
  switch (fault.check) {
    case Check::equalVariance:
      return other.sign == Sign::heavyTails || isStrayRow;
    case Check::normality:
      return isStrayRow;
    case Check::independence:
      return other.check == Check::linearity || other.sign == Sign::unevenSpread;
    default:
      return false;
  }
}

/// Lower comes first. A few rows lead if all is well without them, or if they alone bend the trend.
/// Otherwise a strong curve comes before the spread, and the spread before the shape, since each
/// distorts the plots of the next.
int precedence(const Assumption& fault, const std::vector<Assumption>& all) {
  const auto isMended = [&](const Assumption& other) {
    return !other.needsALook() || other.check >= Check::influence || mends(fault, other);
  };
  const bool mendsAll = std::ranges::all_of(all, isMended);
  const int mildness = fault.verdict == Verdict::violated || mendsAll ? 0 : 10;
  switch (fault.check) {
    case Check::influence: {
      const bool bendsTrend = fault.verdict == Verdict::violated && mends(fault, all.front());
      return mendsAll || bendsTrend ? 0 : 30;
    }
    case Check::linearity:
      // Errors that wander, or that are wild at one end, can pass for a mild curve.
      return mildness + (mendsAll || fault.size >= 0.5 ? 1 : 4);
    case Check::independence:
      return mildness + 2;
    case Check::equalVariance:
      return mildness + 3;
    case Check::normality:
      return mildness + 5;
    case Check::collinearity:
      return 40;
  }
  std::unreachable();
}

void findLikelyCause(std::vector<Assumption>& all) {
  if (all.empty()) return;
  Assumption& first = *std::ranges::min_element(all, {}, [&](const Assumption& assumption) {
    return assumption.needsALook() ? precedence(assumption, all) : 100;
  });
  if (!first.needsALook()) return;
  first.leads = true;
  for (Assumption& other : all) {
    const bool follows = other.needsALook() && !other.leads && other.check != Check::collinearity;
    if (follows && (mends(first, other) || setsOff(first, other))) other.cause = first.check;
    // The other checks' p-values count on independent errors.
    if (other.cause == Check::independence) other.verdict = Verdict::doubtful;
  }
}

std::vector<Assumption> leastSquaresAssumptions(const Model& model, const AssumptionsQuery& query) {
  const Subfit sample(model, thinnedPositions(model, mostSampleRows));
  std::vector<Assumption> all;
  const Directions directions(*sample);
  all.push_back(checkLinearity(directions));
  all.push_back(checkEqualVariance(directions));
  all.push_back(checkNormality(*sample));
  all.push_back(independenceOf(model, inOwnOrder(model, query)));
  all.push_back(checkInfluence(model));
  all.push_back(checkCollinearity(model));
  for (Assumption& assumption : all) noteAllowance(assumption, model.options());
  return all;
}

}  // namespace

std::vector<Assumption> otherMethodsAssumptions(const Model& model, const AssumptionsQuery& query) {
  const auto checks = checksOf(model);
  std::vector<Assumption> all;
  if (checks.empty()) return all;
  const auto standInOf = [&](int most) {
    return standInFor(model, thinned(model.rows().size(), most));
  };
  std::optional<Model> sample;
  for (const Check check : checks) {
    if (check == Check::collinearity) {
      all.push_back(checkCollinearity(model));
      continue;
    }
    auto settled = glmAssumptionOf(model, check);
    if (!settled) settled = cannotTell(check, model);
    if (settled) {
      all.push_back(std::move(*settled));
      continue;
    }
    if (!sample && check != Check::independence) sample.emplace(standInOf(mostSampleRows));
    if (check == Check::linearity) all.push_back(checkLinearity(Directions(*sample)));
    if (check == Check::equalVariance) all.push_back(checkEqualVariance(Directions(*sample)));
    if (check == Check::normality) all.push_back(checkNormality(*sample));
    if (check == Check::independence)
      all.push_back(independenceOf(standInOf(mostRows), inOwnOrder(model, query)));
  }
  return all;
}

std::vector<Assumption> assumptionsOf(const Model& model, const AssumptionsQuery& query) {
  auto all = model.offers(Offer::leastSquares) ? leastSquaresAssumptions(model, query)
                                               : otherMethodsAssumptions(model, query);
  if (!query.remedies) return all;
  findRemedies(model, all);
  findLikelyCause(all);
  return all;
}

}  // namespace regression
