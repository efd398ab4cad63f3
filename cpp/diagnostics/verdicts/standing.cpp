#include "diagnostics/verdicts/standing.hpp"

#include <cmath>

#include "messages/wording.hpp"

namespace regression {

std::string messageOf(const Standing& standing, const std::string& names, bool isCluster) {
  const bool isOne = standing.positions.size() == 1;
  const auto agreeing = [&](const char* one, const char* several) { return isOne ? one : several; };
  const std::string cook = roughly(standing.cook);
  switch (standing.sign) {
    case Sign::pinned:
      return concat({names, agreeing(" has", " each have"), " leverage 1 and ",
                     agreeing("fixes", "fix"), " a coefficient alone: the fit passes through ",
                     agreeing("it", "them"),
                     " whatever the response, so that estimate rests on one row."});
    case Sign::influential:
      if (isCluster) {
        return concat({names,
                       " have high leverage and are influential together, though none is "
                       "alone (joint Cook’s distance ",
                       cook, "), so the estimates depend heavily on them."});
      }
      return concat({names,
                     std::abs(standing.studentized) >= 3
                         ? agreeing(" is an outlier and", " are outliers and")
                         : agreeing(" has high leverage and is", " have high leverage and are"),
                     " influential (Cook’s distance ", agreeing("", "up to "), cook,
                     "), so the estimates depend heavily on ",
                     agreeing("this one row.", "these few rows.")});
    case Sign::outlier:
      return concat({names, agreeing(" is an outlier, ", " are outliers, as much as "),
                     roughly(std::abs(standing.studentized)),
                     " standard deviations from the fit, which "
                     "moves the estimates only a little but can widen the intervals."});
    case Sign::highLeverage:
      return concat({names, agreeing(" has", " have"),
                     " high leverage, with predictors far from the rest, ",
                     standing.verdict == Verdict::fine
                         ? agreeing("but it lies near enough to the others’ trend.",
                                    "but they lie near enough to the others’ trend.")
                         : "so far that the other rows can hardly check the estimates."});
    default:
      return "No row is far enough from the fit, or from the other rows, to sway the estimates.";
  }
}

}  // namespace regression
