#include "inference/effects.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "formula/design_reader.hpp"
#include "inference/coefficients.hpp"
#include "messages/wording.hpp"
#include "models/offers.hpp"
#include "numeric/dense.hpp"
#include "numeric/range.hpp"

namespace regression {
namespace {

constexpr int curvePoints = 161;
constexpr int surfacePoints = 31;

int predictorIndex(const Model& model, const std::string& name) {
  const auto& predictors = model.design().predictors;
  const auto found = std::ranges::find(predictors, name, &Predictor::name);
  if (found == predictors.end()) {
    refuse("unknownColumn", inQuotes(name) + " is not a predictor in this model.");
  }
  return static_cast<int>(found - predictors.begin());
}

/// Evenly spaced in x, or in its logarithm where that is what the fit follows.
std::vector<double> gridOver(Extent range, Shape shape, int count) {
  const auto [min, max] = range;
  std::vector<double> grid(count);
  for (int i = 0; i < count; ++i) {
    const double share = i / (count - 1.0);
    grid[i] = shape == Shape::logLine ? std::clamp(min * std::pow(max / min, share), min, max)
                                      : std::lerp(min, max, share);
  }
  return grid;
}

int groupAt(const Effect& effect, std::size_t i) { return effect.groups ? (*effect.groups)[i] : 0; }

/// For each group, the positions of the levels that it has. With no rows to tell, it has them all.
std::vector<std::vector<double>> levelGrids(const Effect& effect, std::size_t levels,
                                            std::size_t groupCount) {
  std::vector<bool> occurs(groupCount * levels, effect.x.empty());
  for (std::size_t i = 0; i < effect.x.size(); ++i) {
    occurs[groupAt(effect, i) * levels + static_cast<std::size_t>(effect.x[i])] = true;
  }
  std::vector<std::vector<double>> grids(groupCount);
  for (std::size_t cell = 0; cell < occurs.size(); ++cell) {
    if (occurs[cell]) grids[cell / levels].push_back(static_cast<double>(cell % levels));
  }
  return grids;
}

/// For each group, values over the range that it covers, and over `least`.
std::vector<std::vector<double>> numberGrids(const Effect& effect, Shape shape, Extent least,
                                             std::size_t groupCount) {
  std::vector<Extent> ranges(groupCount, least);
  const auto cover = [&](int group, double min, double max) {
    if (min < ranges[group].min) ranges[group].min = min;
    if (max > ranges[group].max) ranges[group].max = max;
  };
  if (effect.groups) {
    for (int i = 0; const double x : effect.x) cover((*effect.groups)[i++], x, x);
  } else {
    const Range whole = rangeOf(effect.x);
    cover(0, whole.min, whole.max);
  }
  // Many groups get coarser curves, since each point costs O(p²).
  const int count = std::clamp(2000 / static_cast<int>(groupCount), 9, curvePoints);
  std::vector<std::vector<double>> grids(groupCount);
  for (std::size_t g = 0; g < groupCount; ++g) {
    if (ranges[g].min <= ranges[g].max) grids[g] = gridOver(ranges[g], shape, count);
  }
  return grids;
}

/// What every curve covers, whatever its group's rows.
Extent leastRange(const Model& model, int focus, const std::vector<double>& reach) {
  Extent range = model.rows().size() == 0 ? model.design().predictors[focus].range : Extent();
  for (const double x : reach) {
    if (x <= 0 && model.profiles()[focus].shape == Shape::logLine) continue;
    range = {std::min(range.min, x), std::max(range.max, x)};
  }
  return range;
}

/// Adds each row's place, with the predictors other than `focus` and `by` at their `held` values.
void addPoints(Effect& effect, const Model& model, int focus, int by, std::vector<Column> held) {
  const auto& profiles = model.profiles();
  const auto& predictors = model.predictors();
  if (profiles[focus].shape == Shape::levels) {
    effect.x.assign_range(choicesAt(profiles[focus], predictors[focus], model.rows()));
  } else {
    effect.x = numbersAt(predictors[focus], model.rows());
  }
  held[focus] = predictors[focus];
  if (by >= 0) {
    effect.groups = choicesAt(profiles[by], predictors[by], model.rows());
    held[by] = predictors[by];
  }
  // One-step predictions also follow the earlier errors, which no curve of the predictors shows.
  const bool isOneStep = model.offers(Offer::forecast);
  effect.fitted = effect.held.empty() && !isOneStep
                      ? model.fitted()
                      : fittedOn(model.estimate(), frameOf(model.design(), held, model.rows()));
  // A residual cannot be moved to another probability. A count is rescaled.
  if (effect.held.empty() || model.estimate().link != Link::identity) {
    effect.y = numbersAt(*model.frame().response, model.rows());
    for (int i = 0;
         !effect.held.empty() && model.estimate().link == Link::log && i < model.rows().size();
         ++i) {
      if (effect.y[i] > 0) effect.y[i] *= effect.fitted[i] / model.fitted()[i];
    }
    return;
  }
  effect.y = effect.fitted;
  if (!isOneStep) {
    addMultiple(effect.y.data(), 1, model.residuals().data(), model.rows().size());
    return;
  }
  for (int i = 0; const double regression : fittedOn(model.estimate(), model.frame())) {
    effect.y[i] += model.frame().responseAt(i) - regression;
    ++i;
  }
}

/// Without the levels at which aliasing leaves the fit unsettled, such as an empty cell.
void keepEstimable(std::vector<double>& positions, const Estimate& estimate, const Frame& frame) {
  const MatrixOf<Extended> rows = designRows(estimate.design, frame);
  std::erase_if(positions, [&](double position) {
    return !isEstimable(estimate, rows.col(static_cast<int>(position)));
  });
}

/// The predictor's values for points of a curve, which are positions in the case of levels.
std::vector<double> valuesAt(std::vector<double> x, const Profile& profile) {
  if (profile.shape != Shape::levels) return x;
  for (double& value : x) value = profile.choices[static_cast<std::size_t>(value)].value;
  return x;
}

}  // namespace

Effect effectOf(const Model& model, const EffectQuery& query) {
  const Design& design = model.design();
  const auto& profiles = model.profiles();
  const int focus = predictorIndex(model, query.predictor);
  const int by = query.by ? predictorIndex(model, *query.by) : -1;
  if (by >= 0 && (by == focus || profiles[by].shape != Shape::levels)) {
    refuse("invalidOption", "“by” must name another predictor, and one that is a category.");
  }

  Effect effect;
  for (int p = 0; p < std::ssize(profiles); ++p) {
    if (p != focus && p != by)
      effect.held.push_back(settingOf(design, p, profiles[p], profiles[p].typical));
  }
  std::vector<Column> columns = typicalColumns(design, profiles);
  const bool hasRows = model.rows().size() > 0;
  if (hasRows) {
    addPoints(effect, model, focus, by, columns);
  } else if (by >= 0) {
    effect.groups.emplace();
  }

  const Profile& profile = profiles[focus];
  const bool isLevels = profile.shape == Shape::levels;
  const std::size_t groupCount = by >= 0 ? profiles[by].choices.size() : 1;
  auto grids = isLevels ? levelGrids(effect, profile.choices.size(), groupCount)
                        : numberGrids(effect, profile.shape, leastRange(model, focus, query.reach),
                                      groupCount);
  for (std::size_t g = 0; g < grids.size(); ++g) {
    if (by >= 0) columns[by] = columnOf(design.predictors[by], {profiles[by].choices[g].value});
    const auto frameAlong = [&] {
      columns[focus] = columnOf(design.predictors[focus], valuesAt(grids[g], profile));
      return frameOf(design, columns, Rows(static_cast<int>(grids[g].size())));
    };
    if (isLevels && !hasRows) keepEstimable(grids[g], model.estimate(), frameAlong());
    Bands bands = bandsOf(model.estimate(), frameAlong(), model.estimate().level);
    effect.curves.push_back({std::move(grids[g]), std::move(bands)});
  }
  return effect;
}

Surface surfaceOf(const Model& model, const SurfaceQuery& query) {
  const Design& design = model.design();
  const auto& profiles = model.profiles();
  const int first = predictorIndex(model, query.x);
  const int second = predictorIndex(model, query.z);
  if (first == second || profiles[first].shape == Shape::levels ||
      profiles[second].shape == Shape::levels) {
    refuse("invalidOption", "A surface needs two different numeric predictors.");
  }
  SurfaceGrid grid{
      gridOver(design.predictors[first].range, profiles[first].shape, surfacePoints),
      gridOver(design.predictors[second].range, profiles[second].shape, surfacePoints)};
  std::vector<double> x;
  std::vector<double> z;
  for (const double depth : grid.z) {
    x.append_range(grid.x);
    z.insert(z.end(), surfacePoints, depth);
  }
  std::vector<Column> columns = typicalColumns(design, profiles);
  columns[first] = columnOf(design.predictors[first], std::move(x));
  columns[second] = columnOf(design.predictors[second], std::move(z));
  grid.y =
      fittedOn(model.estimate(), frameOf(design, columns, Rows(surfacePoints * surfacePoints)));
  if (model.rows().size() == 0) return {std::move(grid)};
  return {std::move(grid), numbersAt(model.predictors()[first], model.rows()),
          numbersAt(model.predictors()[second], model.rows())};
}

}  // namespace regression
