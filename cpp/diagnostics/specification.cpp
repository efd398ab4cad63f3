#include "diagnostics/specification.hpp"

#include <cmath>

#include "diagnostics/auxiliary.hpp"
#include "diagnostics/equal_rows.hpp"
#include "numeric/moments.hpp"
#include "simulate/subfit.hpp"

namespace regression {

Test resetOf(const Model& model) {
  if (const auto reason = whyNoResiduals(model)) return withheldTest(*reason);
  const Subfit fit(model);
  const auto residuals = scaledResiduals(*fit);
  std::vector<double> fitted = fit->fitted();
  if (model.design().intercept) {
    fitted = standardScores(std::move(fitted));
  } else {
    const double size = spreadAbout(fitted, 0);
    for (double& value : fitted) value = size > 0 ? value / size : 0;
  }
  Elimination sums =
      auxiliaryRegression(*fit, DesignUse::weighted, 3, [&](const AuxiliaryRow& row) {
        const double z = fitted[row.position];
        row.added[0] = row.rootWeight * z * z;
        row.added[1] = row.added[0] * z;
        row.added[2] = residuals[row.position];
      });
  const int rank = fit->estimate().solution.rank();
  sums.take(0, rank);
  const double before = sums.residualSum();
  const int df = sums.take(rank, 2);
  const int dfLeft = fit->estimate().dfResidual - df;
  if (df == 0) return withheldTest("The model already fits any curve in its fitted values.");
  if (dfLeft < 1) return withheldTest("There are too few rows to add a square and a cube.");
  return extensionTest(before, sums.residualSum(), df, dfLeft);
}

Test lackOfFitOf(const Model& model) {
  if (const auto reason = whyNoResiduals(model)) return withheldTest(*reason);
  const Subfit fit(model);
  const Estimate& estimate = fit->estimate();
  const double sigma = estimate.unscaled(estimate.sigma);
  struct Group {
    double weight = 0;
    double mean = 0;
  };
  const auto [groupOf, groupCount] = equalRowsOf(fit->design(), fit->frame());
  std::vector<Group> groups(groupCount);
  double pureError = 0;
  for (int i = 0; const int own : groupOf) {
    Group& group = groups[own];
    const double weight = fit->frame().weightAt(i);
    const double deviation = fit->residuals()[i++] / sigma - group.mean;
    const double share = weight / (group.weight + weight);
    pureError += group.weight * share * deviation * deviation;
    group = {group.weight + weight, group.mean + share * deviation};
  }
  const int dfPure = estimate.n - groupCount;
  const int df = estimate.dfResidual - dfPure;
  if (dfPure == 0) return withheldTest("It needs rows that repeat the same predictor values.");
  if (df <= 0) return withheldTest("Each distinct set of predictor values has its own mean.");
  if (pureError == 0) return withheldTest("Rows with equal predictors have equal responses.");
  return extensionTest(estimate.dfResidual, pureError, df, dfPure);
}

}  // namespace regression
