#include "models/glm/maximum.hpp"

#include <algorithm>
#include <utility>

#include "models/glm/family.hpp"
#include "models/glm/scoring.hpp"
#include "models/regress.hpp"
#include "numeric/moments.hpp"

namespace regression {
namespace {

/// Least squares on the link's scale, with each response moved a little off the boundary. This
/// also decides aliasing, once, on the prior weights.
Solution coldStart(const Design& design, Frame frame, Link link) {
  const std::vector<double> y = numbersAt(*frame.response, frame.rows);
  const double typical = mean(y);
  const double nudge = typical > 0 ? std::min(typical, 0.5) : 0.5;
  std::vector<double> cells(frame.response->size());
  for (int i = 0; i < frame.rows.size(); ++i) {
    const double trials = std::clamp(frame.weightAt(i), 1.0, 1e6);
    cells[cellOf(*frame.response, frame.rows[i])] =
        linearAt(link, link == Link::log ? y[i] + nudge : (trials * y[i] + 0.5) / (trials + 1));
  }
  frame.response = Column::ofNumbers("", std::move(cells));
  Solution start = regress(design, frame);
  if (design.intercept) start.coefficients[0] += std::exchange(start.shift[design.size()], 0);
  return start;
}

Ascent ascentFrom(const Solution& start, const Design& design, const Frame& frame, Link link) {
  return {glmLikelihood(design, frame, link, start), start.coefficients};
}

/// The fit to a few evenly spaced rows, if it is finite and of full rank. Then so is the whole.
std::optional<Solution> warmStart(const Design& design, Frame frame, Link link) {
  if (!thinForStart(frame, design.size())) return std::nullopt;
  Solution start = coldStart(design, frame, link);
  if (!start.aliases.empty()) return std::nullopt;
  Ascent ascent = ascentFrom(start, design, frame, link);
  ascent.climb(usualSteps);
  if (!ascent.finite) return std::nullopt;
  start.coefficients = ascent.at;
  return start;
}

Maximum summit(Ascent ascent, const Solution& start, const Design& design, const Frame& frame,
               Link link) {
  ascent.finish();
  if (link == Link::probit) {
    ascent.local =
        glmLikelihood(design, frame, link, start, Information::expected)(ascent.at, INFINITY);
    if (!ascent.local.newton) refuseNoConvergence();
  }
  Solution solution = std::move(*ascent.local.newton);
  solution.shift = start.shift;
  solution.kept = start.kept;
  solution.aliases = start.aliases;
  solution.coefficients = ascent.at;
  for (int j = 0; j < solution.rank(); ++j) {
    Extended effect;
    for (int k = j; k < solution.rank(); ++k) effect += solution.factor(j, k) * ascent.at[k];
    solution.effects[j] = effect.high;
  }
  solution.residualSum = ascent.local.pearson;
  solution.responseNorm = solution.responseNoise = 0;
  return {std::move(solution), start, frame.rows, ascent.local.deviance, ascent.local.pearson};
}

}  // namespace

Maximum maximise(const Design& design, const Frame& frame, Link link) {
  const auto warm = warmStart(design, frame, link);
  const Solution start = warm ? *warm : coldStart(design, frame, link);
  Ascent ascent = ascentFrom(start, design, frame, link);
  ascent.climb(usualSteps);
  Frame rest = frame;
  if (!warm && !ascent.finite) rest.rows = overlappingRows(design, frame, outcomesOf(link));
  if (rest.rows.size() == frame.rows.size()) {
    return summit(std::move(ascent), start, design, frame, link);
  }
  Maximum limit{.solution = {.shift = start.shift}};
  if (rest.rows.size() > 0) {
    const Solution own = coldStart(design, rest, link);
    limit = summit(ascentFrom(own, design, rest, link), own, design, rest, link);
  }
  limit.columns = start;
  return limit;
}

bool thinForStart(Frame& frame, int parameters) {
  const int n = frame.rows.size();
  const int count = std::max(n / 32, 200 * parameters + 2000);
  if (n < 5 * count) return false;
  std::vector<int> spaced(count);
  for (int i = 0; i < count; ++i) spaced[i] = frame.rows[static_cast<int>(1.0 * i * n / count)];
  frame.rows = Rows(std::move(spaced));
  return true;
}

Frame weightedPart(Frame frame) {
  if (!frame.weights) return frame;
  const Column& weights = *frame.weights;
  frame.rows = frame.rows.where([&](int row) { return weights.numbers()[row] > 0; });
  return frame;
}

Design withTerms(Design design, const std::function<bool(int term)>& keeps) {
  std::erase_if(design.columns, [&](const DesignColumn& column) {
    return column.term >= 0 && !keeps(column.term);
  });
  return design;
}

}  // namespace regression
