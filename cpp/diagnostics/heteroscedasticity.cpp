#include "diagnostics/heteroscedasticity.hpp"

#include "diagnostics/auxiliary.hpp"
#include "messages/wording.hpp"
#include "numeric/moments.hpp"
#include "simulate/subfit.hpp"

namespace regression {
namespace {

constexpr int mostProducts = 700;
constexpr double mostWork = 3e10;  ///< n × columns²

/// Adds the products of the design's last `crossed` columns.
Test varianceTest(const Model& model, int crossed) {
  if (const auto reason = whyNoResiduals(model)) return withheldTest(*reason);
  const Subfit fit(model);
  std::vector<double> squares = scaledResiduals(*fit);
  for (double& value : squares) value *= value;
  const double centre = mean(squares);
  const int added = 1 + crossed * (crossed + 1) / 2;
  const DesignUse use = crossed > 0 ? DesignUse::crossed : DesignUse::unweighted;
  Elimination sums = auxiliaryRegression(*fit, use, added + 1, [&](const AuxiliaryRow& row) {
    auto cell = row.added.begin();
    *cell++ = 1;
    const auto columns = row.design.last(crossed);
    for (int j = 0; j < crossed; ++j) {
      for (int i = 0; i <= j; ++i) *cell++ = columns[i] * columns[j];
    }
    *cell = squares[row.position] - centre;
  });
  const double n = fit->estimate().n;
  const double total = sums.residualSum();
  const int df = sums.take(0, fit->estimate().solution.rank() + added) - 1;
  if (df == 0) return withheldTest("There is no predictor for the variance to change with.");
  if (total < 1e-20 * n) return withheldTest("The residuals are all of one size.");
  return chiSquareTest(n * (1 - sums.residualSum() / total), df);
}

}  // namespace

Test breuschPaganOf(const Model& model) { return varianceTest(model, 0); }

Test whiteOf(const Model& model) {
  const int crossed = model.estimate().solution.rank() - model.design().intercept;
  const int products = crossed * (crossed + 1) / 2;
  if (products > mostProducts || 1.0 * model.estimate().n * products * products > mostWork) {
    return withheldTest(
        concat({"It would take too long: it needs ", counted(products, "column"),
                " of squares and products over ", counted(model.estimate().n, "row"), "."}));
  }
  return varianceTest(model, crossed);
}

}  // namespace regression
