#include "diagnostics/verdicts/assumption.hpp"

#include <cmath>

#include "diagnostics/residuals.hpp"
#include "messages/wording.hpp"

namespace regression {

std::optional<Assumption> cannotTell(Check check, const Model& model) {
  const Estimate& estimate = model.estimate();
  if (estimate.isExact()) {
    return Assumption{check, Verdict::unknown, Sign::none, *whyNoResiduals(model)};
  }
  // One wild row shows in fewer rows than a pattern does.
  if (estimate.dfResidual >= (check == Check::influence ? 3 : 8)) return std::nullopt;
  return Assumption{
      check, Verdict::unknown, Sign::tooFewRows,
      concat({"With ", counted(estimate.n, "row"), " for ",
              counted(estimate.solution.rank(), "coefficient"), ", there is too little to tell."})};
}

std::string roughly(double value, int digits) {
  if (value == 0 || !std::isfinite(value)) return numberText(value);
  const double unit = std::pow(10, std::floor(std::log10(std::abs(value))) + 1 - digits);
  return numberText(std::round(value / unit) * unit);
}

}  // namespace regression
