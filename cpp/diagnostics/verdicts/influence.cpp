// An outlier is far from the fit, a row of high leverage is far from the others in its predictors,
// and an influential row moves the fit, which takes some of both.

#include "diagnostics/influence.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "diagnostics/residuals.hpp"
#include "diagnostics/verdicts/checks.hpp"
#include "diagnostics/verdicts/row_names.hpp"
#include "diagnostics/verdicts/standing.hpp"
#include "numeric/distributions.hpp"
#include "numeric/order.hpp"
#include "simulate/subfit.hpp"

namespace regression {
namespace {

constexpr int mostNamed = 5;
constexpr double mostCook = 100;

double highLeverage(const Model& model) {
  return std::max(0.1, 3.0 * model.estimate().solution.rank() / model.estimate().n);
}

/// Chance alone often gives a small sample a Cook's distance of 1, so the residual must be large
/// too. In a large one an outlier must have some pull, or be wild.
Standing standingOf(const Model& model, int i, double t, double cook) {
  const double h = model.leverages()[i];
  if (h == 1) {
    const bool isLoneLevel = !model.design().factors.empty();
    return {isLoneLevel ? Verdict::doubtful : Verdict::violated, Sign::pinned, mostCook, 0, {i}};
  }
  const double p = twoSidedT(t, model.estimate().dfResidual - 1);
  const double bonferroni = p * model.estimate().n;
  Standing standing{Verdict::doubtful, Sign::influential, cook, t, {i}};
  if (cook >= 0.5 && bonferroni < 0.005) {
    standing.verdict = Verdict::violated;
  } else if ((cook >= 1 && p < 0.02) || (cook >= 0.5 && p < 0.0045)) {
    return standing;
  } else if (bonferroni < 0.012 && (cook >= 0.02 || std::abs(t) >= 10)) {
    standing.sign = Sign::outlier;
  } else if (h >= highLeverage(model)) {
    standing.sign = Sign::highLeverage;
    standing.verdict = h >= 0.9 ? Verdict::doubtful : Verdict::fine;
  } else {
    return {.cook = cook};
  }
  return standing;
}

/// A few far rows can hide each other from the measures that leave out one at a time. They are
/// chosen by their predictors alone, so the F test of leaving them all out is exact.
Standing clusterOf(const Model& model) {
  const Estimate& estimate = model.estimate();
  Standing cluster{Verdict::doubtful, Sign::influential, 0, 0,
                   farthestOf(model.leverages(), mostNamed)};
  std::erase_if(cluster.positions,
                [&](int i) { return model.leverages()[i] < highLeverage(model); });
  const auto count = static_cast<int>(cluster.positions.size());
  if (count < 2 || estimate.dfResidual < count + 8) return {};
  std::vector<int> others = thinnedPositions(model, mostRows);
  std::erase_if(others, [&](int i) { return std::ranges::contains(cluster.positions, i); });
  const Subfit rest(model, others);
  const Solution& solution = rest->estimate().solution;
  const Test test = extensionTest(estimate.solution.residualSum, solution.residualSum, count,
                                  estimate.dfResidual - count);
  if (solution.rank() < estimate.solution.rank() || !(*test.pValue < 0.002)) return {};
  // The squared distance between the two fits is what the second adds to the sum of squares.
  double squares = -estimate.solution.residualSum;
  project(rest->estimate(), model.frame(), Projecting::fits,
          [&](int start, const Projected& block) {
            for (int i = 0; i < block.rows(); ++i) {
              squares += model.frame().weightAt(start + i) * block.residual(i) * block.residual(i);
            }
          });
  cluster.cook = squares / (solution.rank() * estimate.sigma * estimate.sigma);
  return cluster.cook >= 1 ? cluster : Standing{};
}

/// The worst row, together with any others of its kind.
Standing worstOf(const Model& model) {
  const RowReport report = rowsOf(model, {{{RowColumn::studentized, RowColumn::cooksDistance}}});
  std::vector<int> suspects = farthestOf(*report.cooksDistance, 2 * mostNamed);
  suspects.append_range(farthestOf(*report.studentized, 2 * mostNamed));
  suspects.append_range(farthestOf(model.leverages(), mostNamed));
  const auto rankOf = [](const Standing& standing) {
    const bool pulls = standing.sign == Sign::influential || standing.sign == Sign::pinned;
    return 100 * std::to_underlying(standing.verdict) + 10 * pulls +
           2 * (standing.sign == Sign::outlier) + (standing.sign != Sign::none);
  };
  Standing worst;
  for (const int i : suspects) {
    const Standing standing =
        standingOf(model, i, (*report.studentized)[i], (*report.cooksDistance)[i]);
    if (rankOf(standing) > rankOf(worst)) {
      worst = standing;
    } else if (standing.sign == worst.sign && standing.verdict == worst.verdict &&
               worst.sign != Sign::none && worst.positions.size() < mostNamed &&
               !std::ranges::contains(worst.positions, i)) {
      worst.positions.push_back(i);
    }
  }
  return worst;
}

}  // namespace

Assumption checkInfluence(const Model& model) {
  if (auto unknown = cannotTell(Check::influence, model)) return *unknown;
  Standing standing = worstOf(model);
  const Standing cluster = standing.verdict == Verdict::fine ? clusterOf(model) : Standing{};
  const bool isCluster = cluster.verdict > Verdict::fine;
  if (isCluster) standing = cluster;
  Assumption result{.check = Check::influence,
                    .verdict = standing.verdict,
                    .sign = standing.sign,
                    .size = std::min(standing.cook, mostCook)};
  for (const int i : standing.positions) result.rows.push_back(model.rows()[i] + 1);
  result.message = messageOf(standing, rowNames(model.table(), result.rows), isCluster);
  if (result.message.starts_with("row")) result.message[0] = 'R';
  if (result.needsALook()) {
    result.risks = standing.sign == Sign::outlier ? std::vector{Risk::intervals}
                                                  : std::vector{Risk::estimates, Risk::predictions};
  }
  return result;
}

}  // namespace regression
