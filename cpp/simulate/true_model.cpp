#include "simulate/true_model.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "messages/refusal.hpp"
#include "messages/wording.hpp"

namespace regression {
namespace {

constexpr int mostPredictors = 8;
constexpr int mostGroups = 12;

double entry(const std::vector<double>& list, int i, double otherwise = 0) {
  return std::cmp_less(i, list.size()) ? list[i] : otherwise;
}

double repeated(const std::vector<double>& list, int i) { return entry(list, i, list.back()); }

void checkCount(std::string_view name, std::size_t count, std::size_t least, std::size_t most) {
  checkBetween(concat({name, ".length"}), static_cast<double>(count), static_cast<double>(least),
               static_cast<double>(most));
}

void checkList(std::string_view name, const std::vector<double>& list, std::size_t least,
               std::size_t most, double lowest = -1e100) {
  checkCount(name, list.size(), least, most);
  for (const double value : list) checkBetween(name, value, lowest, 1e100);
}

void check(const TrueModel& truth) {
  const std::size_t count = truth.slopes.size();
  const std::size_t groups = truth.shifts.size();
  checkBetween("seed", truth.seed, 0, 1e9);
  checkBetween("sample", truth.sample, 1, 1e9);
  checkBetween("n", truth.n, 1, 1e6);
  checkBetween("intercept", truth.intercept, -1e100, 1e100);
  checkBetween("curvature", truth.curvature, -1e100, 1e100);
  checkBetween("decimals", truth.decimals.value_or(0), 0, 12);
  checkList("slopes", truth.slopes, 0, mostPredictors);
  checkList("means", truth.means, 1, mostPredictors);
  checkList("spreads", truth.spreads, 1, mostPredictors, 1e-100);
  checkList("shifts", truth.shifts, 0, mostGroups);
  checkList("slopeShifts", truth.slopeShifts, 0, groups);
  checkList("meanShifts", truth.meanShifts, 0, groups);
  checkCount("predictors", truth.predictors.size(), 0, count);
  checkCount("levels", truth.levels.size(), 0, groups);
  // Three things cannot all be opposites of one another.
  checkBetween("collinearity", truth.collinearity,
               count > 2 ? -1 / static_cast<double>(count - 1) : -1, 1);
}

std::string predictorName(const TrueModel& truth, int j) {
  if (std::cmp_less(j, truth.predictors.size())) return truth.predictors[j];
  return truth.slopes.size() == 1 ? "x" : concat({"x", numberText(j + 1)});
}

int groupOf(const TrueModel& truth, int row) {
  return row % std::max(static_cast<int>(truth.shifts.size()), 1);
}

Column groupColumn(const TrueModel& truth) {
  CodedText text;
  for (std::size_t g = 0; g < truth.shifts.size(); ++g) {
    const std::string level =
        g < truth.levels.size() ? truth.levels[g] : std::string(1, static_cast<char>('A' + g));
    if (level.empty() || std::ranges::contains(text.levels, level)) {
      refuse("simulation", "Each group of a simulation needs a name of its own.");
    }
    text.levels.push_back(level);
  }
  for (int i = 0; i < truth.n; ++i) text.codes.push_back(groupOf(truth, i));
  return Column::ofCategories(truth.group, std::move(text));
}

/// A predictor's own variation, with mean 0 and variance 1.
double ownPart(const TrueModel& truth, int j, int row, Random& random) {
  if (truth.layout == PredictorLayout::normal) return random.normal();
  const bool isTime = truth.layout == PredictorLayout::even && j == 0;
  return quantileOf(ErrorLaw::uniform, isTime ? (row + 0.5) / truth.n : random.uniform());
}

// Below its diagonal, each column of the correlation matrix's Cholesky factor is constant. So a
// predictor is what it shares with those before it, and a part of its own.
void addPredictors(const TrueModel& truth, Population& population) {
  const double unit = std::pow(10, truth.decimals.value_or(0));
  std::vector<double> shared(truth.n);
  double sharedVariance = 0;
  for (int j = 0; std::cmp_less(j, truth.slopes.size()); ++j) {
    Random random = streamOf(truth.seed, Stream::predictors, j);
    const double own = std::sqrt(std::max(1 - sharedVariance, 0.0));
    const double passed = own > 0 ? (truth.collinearity - sharedVariance) / own : 0;
    const double mean = repeated(truth.means, j);
    const double spread = repeated(truth.spreads, j);
    std::vector<double> values(truth.n);
    for (int i = 0; i < truth.n; ++i) {
      const int group = j == 0 ? groupOf(truth, i) : mostGroups;
      const double part = ownPart(truth, j, i, random);
      const double x = mean + entry(truth.meanShifts, group) + spread * (shared[i] + own * part);
      values[i] = truth.decimals ? std::round(x * unit) / unit + 0.0 : x;
      shared[i] += passed * part;
      population.straight[i] += (truth.slopes[j] + entry(truth.slopeShifts, group)) * values[i];
      if (j == 0) population.places[i] = (values[i] - mean) / spread;
    }
    sharedVariance += passed * passed;
    population.predictors.push_back(Column::ofNumbers(predictorName(truth, j), std::move(values)));
  }
}

}  // namespace

Population populationOf(const TrueModel& truth) {
  check(truth);
  Population population{
      .straight = std::vector<double>(truth.n),
      .places = std::vector<double>(truth.n),
      .errors = {truth.sd, truth.law, truth.unequal, truth.autocorrelation, truth.outliers}};
  population.errors.check();
  for (int i = 0; i < truth.n; ++i) {
    population.straight[i] = truth.intercept + entry(truth.shifts, groupOf(truth, i));
  }
  addPredictors(truth, population);
  if (!truth.shifts.empty()) population.predictors.push_back(groupColumn(truth));
  return population;
}

Table simulatedTable(const TrueModel& truth) {
  Population population = populationOf(truth);
  std::vector<double> errors(truth.n);
  population.errors.draw(truth.seed, truth.sample, errors);
  std::vector<double> means = std::move(population.straight);
  std::vector<double> response(truth.n);
  for (int i = 0; i < truth.n; ++i) {
    means[i] += truth.curvature * bend(population.places[i]);
    errors[i] *= population.errors.sdAt(population.places[i]);
    response[i] = means[i] + errors[i];
  }
  std::vector<Column> columns = std::move(population.predictors);
  columns.push_back(Column::ofNumbers(truth.response, std::move(response)));
  if (truth.truthColumns) {
    columns.push_back(Column::ofNumbers("true_mean", std::move(means)));
    columns.push_back(Column::ofNumbers("error", std::move(errors)));
  }
  return Table(columns);
}

}  // namespace regression
