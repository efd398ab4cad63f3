// Durbin-Watson on both sides for neighbours, and Ljung-Box for cycles such as seasons.

#include <algorithm>
#include <cmath>

#include "diagnostics/durbin_watson.hpp"
#include "diagnostics/serial_correlation.hpp"
#include "diagnostics/time_order.hpp"
#include "diagnostics/verdicts/checks.hpp"
#include "messages/wording.hpp"
#include "numeric/distributions.hpp"
#include "numeric/order.hpp"

namespace regression {
namespace {

constexpr Thresholds neighbours{.doubtfulPValue = 0.015, .doubtfulSize = 0.1, .violatedSize = 0.3};
constexpr Thresholds cycles{.doubtfulPValue = 0.0005, .doubtfulSize = 0.2, .violatedSize = 0.5};

/// With this many rows for each coefficient, the design hardly moves the lag-one correlation.
constexpr int ampleRows = 2000;

/// P(D ≤ d).
double lowerTail(const Model& model, const std::vector<int>& order, double lagOne) {
  if (std::ssize(order) < ampleRows * model.estimate().solution.rank()) {
    return approximateDurbinWatson(*Subfit(model, order)).pValue.value_or(0.5);
  }
  return upperNormal(lagOne * std::sqrt(order.size()));
}

}  // namespace

Assumption checkIndependence(const Model& model, const std::optional<std::string>& time) {
  const auto order = timeOrderOf(model, time);
  const auto n = static_cast<int>(order.size());
  const std::string inOrder = time ? "In the order of " + inQuotes(*time) : "In row order";
  Assumption result =
      cannotTell(Check::independence, model).value_or(Assumption{Check::independence});
  result.column = time;
  if (!result.message.empty()) return result;
  if (n < model.design().size() + 8) {
    result.sign = Sign::tooFewRows;
    result.message =
        concat({"With a time for only ", counted(n, "row"), ", there is too little to tell."});
    return result;
  }

  const auto acf =
      autocorrelations(valuesAt(scaledResiduals(model), order), std::clamp(n / 4, 1, 24));
  const double lower = lowerTail(model, order, acf[0]);
  const double pValue = 2 * std::min(lower, 1 - lower);
  const bool isAlike = lower < 0.5;
  const int lag = farthestOf(acf, 1)[0] + 1;
  const Verdict byNeighbours = neighbours.verdictOf(pValue, isAlike ? acf[0] : -acf[0]);
  const Verdict byCycles = cycles.verdictOf(*ljungBox(acf, n).pValue, std::abs(acf[lag - 1]));
  const bool isCycle = lag > 1 && byCycles > byNeighbours;
  result.verdict = isCycle ? byCycles : byNeighbours;
  result.size = std::abs(acf[isCycle ? lag - 1 : 0]);
  if (!result.needsALook()) {
    const bool isReal = pValue < neighbours.doubtfulPValue;
    result.sign = isReal ? Sign::slight : Sign::none;
    result.message =
        inOrder + (isReal
                       ? ", neighbouring residuals are correlated, but too slightly to matter."
                       : ", the residuals follow each other no more than chance would make them.");
    return result;
  }
  result.sign = isCycle ? Sign::cycle : Sign::serialCorrelation;
  result.risks = {Risk::intervals, Risk::predictions};
  const std::string seen = isCycle
                               ? concat({"residuals ", numberText(lag), " steps apart are related"})
                           : isAlike ? "each residual tends to resemble the one before"
                                     : "the residuals tend to alternate in sign";
  result.message =
      concat({inOrder, ", ", seen, " (correlation ", roughly(acf[isCycle ? lag - 1 : 0]), "), so ",
              isAlike && !isCycle ? "intervals are probably too narrow and p-values too small."
                                  : "p-values and intervals may be off."});
  return result;
}

}  // namespace regression
