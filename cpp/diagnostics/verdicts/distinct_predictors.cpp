#include "diagnostics/verdicts/distinct_predictors.hpp"

#include <algorithm>

#include "diagnostics/collinearity.hpp"
#include "models/regress.hpp"
#include "numeric/order.hpp"

namespace regression {
namespace {

constexpr int setAside = -1;

/// For each term, the first term of its unit.
std::vector<int> unitsOf(const Design& design) {
  const auto count = static_cast<int>(design.terms.size());
  std::vector<int> firstAlone(design.predictors.size(), setAside);
  for (int term = count - 1; term >= 0; --term) {
    const auto predictors = predictorsOfTerm(design, term);
    if (predictors.size() == 1) firstAlone[predictors[0]] = term;
  }
  std::vector<int> units(count);
  for (int term = 0; term < count; ++term) {
    const auto predictors = predictorsOfTerm(design, term);
    const auto pieces = std::ranges::find(design.columns, term, &DesignColumn::term)->pieces.size();
    const bool repeats = pieces > 1 && std::ranges::any_of(predictors, [&](int p) {
                           return firstAlone[p] != setAside;
                         });
    units[term] = predictors.size() == 1 ? firstAlone[predictors[0]] : repeats ? setAside : term;
  }
  return units;
}

}  // namespace

std::vector<int> predictorsOfTerm(const Design& design, int term) {
  std::vector<int> predictors;
  for (const int variable : design.terms[term]) {
    for (const int p : design.variables[variable].predictors) {
      const auto place = std::ranges::lower_bound(predictors, p);
      if (place == predictors.end() || *place != p) predictors.insert(place, p);
    }
  }
  return predictors;
}

std::vector<PredictorInflation> predictorInflationsOf(const Model& model) {
  const auto units = unitsOf(model.design());
  std::vector<int> columns;
  for (int k = model.design().intercept; k < model.design().size(); ++k) {
    if (units[model.design().columns[k].term] != setAside) columns.push_back(k);
  }
  const Design design = withColumns(model.design(), columns);
  const bool isSame = model.design().intercept && design.size() == model.design().size();
  const Solution solution = isSame ? model.estimate().solution : regress(design, model.frame());

  std::vector<PredictorInflation> found;
  std::vector<double> ranks;
  for (int unit = 0; unit < std::ssize(units); ++unit) {
    std::vector<int> positions;
    for (int j = 1; j < solution.rank(); ++j) {
      if (units[design.columns[solution.kept[j]].term] == unit) positions.push_back(j);
    }
    if (positions.empty()) continue;
    PredictorInflation& entry = found.emplace_back(design.termLabel(unit));
    if (const auto predictors = predictorsOfTerm(design, unit); predictors.size() == 1) {
      entry.column = entry.name = design.predictors[predictors[0]].name;
    }
    entry.inflation = *inflationOf(solution, true, positions).perColumn;
    ranks.push_back(-entry.inflation);
  }
  std::vector<PredictorInflation> ranked;
  for (const int i : orderOf(ranks)) ranked.push_back(found[i]);
  return ranked;
}

}  // namespace regression
