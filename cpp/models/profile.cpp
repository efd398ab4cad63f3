#include "models/profile.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "formula/name_expression.hpp"
#include "models/shape.hpp"
#include "numeric/moments.hpp"

namespace regression {
namespace {

/// One value for each level of `factor`: that of the first row which has the level.
std::vector<Choice> examplesOf(const Factor& factor, const FactorValues& values,
                               const Column& column, const Rows& rows) {
  const auto levels = levelsAt(values, rows);
  std::vector<int> firsts(factor.levels.size(), -1);
  for (int i = rows.size() - 1; i >= 0; --i) {
    if (levels[i] >= 0) firsts[levels[i]] = i;
  }
  std::vector<Choice> choices;
  for (int level = 0; const int first : firsts) {
    if (first >= 0) choices.push_back({column.numbers()[rows[first]], factor.levels[level]});
    ++level;
  }
  return choices;
}

std::vector<Choice> levelChoices(const Design& design, int p, const Column& column,
                                 const Frame& frame) {
  const Predictor& predictor = design.predictors[p];
  const Expression name = nameExpression(predictor.name);
  const auto factor = std::ranges::find(design.factors, name, &Factor::expression);
  if (column.isNumeric()) {
    return examplesOf(*factor, frame.factors[factor - design.factors.begin()], column, frame.rows);
  }
  std::vector<Choice> choices;
  for (const auto& level : factor == design.factors.end() ? predictor.levels : factor->levels) {
    const auto position = std::ranges::find(predictor.levels, level) - predictor.levels.begin();
    choices.push_back({static_cast<double>(position), level});
  }
  return choices;
}

/// The quartiles, rounded so that a sentence can state them exactly.
std::vector<Choice> numberChoices(std::span<const double> x, const Predictor& predictor) {
  constexpr int few = 3;
  std::vector<double> values = distinctValues(x, few);
  if (values.size() > few) {
    const auto [min, max] = predictor.range;
    values = quantiles({x.begin(), x.end()}, std::array{0.25, 0.5, 0.75});
    if (values.front() == values.back()) values = {min, values[1], max};
    double unit = std::pow(10, std::floor(std::log10(values.back() - values.front())) - 1);
    if (predictor.kind == ColumnKind::date && max - min > 10) unit = std::max(unit, 1.0);
    for (double& value : values) value = std::clamp(std::round(value / unit) * unit, min, max);
    values = distinctValues(values, few);
  }
  std::vector<Choice> choices;
  choices.reserve(values.size());
  for (const double value : values) choices.push_back({value});
  return choices;
}

}  // namespace

std::vector<Profile> profilesOf(const Design& design, Columns predictors, const Frame& frame) {
  std::vector<Profile> profiles;
  for (int p = 0; p < std::ssize(predictors); ++p) {
    Profile& profile = profiles.emplace_back(shapeProfile(design, p));
    const Column& column = predictors[p];
    if (profile.shape == Shape::levels) {
      profile.choices = levelChoices(design, p, column, frame);
      std::vector<int> counts(profile.choices.size());
      for (const int choice : choicesAt(profile, column, frame.rows)) ++counts[choice];
      profile.typical = profile.choices[std::ranges::max_element(counts) - counts.begin()].value;
      continue;
    }
    std::vector<double> buffer;
    const auto x = numbersAt(column, frame.rows, buffer);
    profile.typical = mean(x);
    if (profile.shape == Shape::steps && profile.variable) {
      const int f = *design.variables[*profile.variable].factor;
      profile.choices = examplesOf(design.factors[f], frame.factors[f], column, frame.rows);
    } else if (profile.shape == Shape::curve || !profile.moderators.empty() ||
               distinctValues(x, 2).size() == 2) {
      profile.choices = numberChoices(x, design.predictors[p]);
    }
  }
  return profiles;
}

Column columnOf(const Predictor& predictor, std::vector<double> values) {
  if (predictor.kind == ColumnKind::date) return Column::ofDates(predictor.name, std::move(values));
  if (predictor.levels.empty()) return Column::ofNumbers(predictor.name, std::move(values));
  std::vector<std::int32_t> codes(values.begin(), values.end());
  if (predictor.logical) return Column::ofLogicals(predictor.name, std::move(codes));
  return Column::ofCategories(predictor.name, {std::move(codes), predictor.levels});
}

std::vector<Column> typicalColumns(const Design& design, const std::vector<Profile>& profiles) {
  std::vector<Column> columns;
  columns.reserve(profiles.size());
  for (std::size_t p = 0; p < profiles.size(); ++p) {
    columns.push_back(columnOf(design.predictors[p], {profiles[p].typical}));
  }
  return columns;
}

std::vector<int> choicesAt(const Profile& profile, const Column& column, const Rows& rows) {
  Factor factor;
  for (const auto& choice : profile.choices) factor.levels.push_back(choice.label);
  return levelsAt(factorValues(factor, asCategories(column, rows, {})), rows);
}

Setting settingOf(const Design& design, int predictor, const Profile& profile, double value) {
  const auto& [name, kind, logical, range, levels] = design.predictors[predictor];
  const auto choice = std::ranges::find(profile.choices, value, &Choice::value);
  if (choice != profile.choices.end() && !choice->label.empty()) {
    const bool isStep = profile.shape == Shape::steps;
    return {isStep ? design.variables[*profile.variable].subject : name, std::nullopt,
            choice->label};
  }
  const bool outside = value < range.min || value > range.max;
  if (kind != ColumnKind::date) return {name, value, "", outside};
  return {name, std::nullopt, dateText(range.max - range.min > 10 ? std::round(value) : value),
          outside};
}

}  // namespace regression
