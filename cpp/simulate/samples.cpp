#include "simulate/samples.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "messages/wording.hpp"
#include "numeric/dense.hpp"
#include "numeric/moments.hpp"
#include "numeric/normal_height.hpp"

namespace regression {
namespace {

constexpr int mostSamples = 20'000;
constexpr double mostWork = 2e9;  ///< in multiplications, or what takes as long
/// This many are always drawn, to set the scale of the pictures.
constexpr int pilot = 200;
constexpr int binCount = 48;

void checkJob(const Model& model, const SamplesQuery& query) {
  const Estimate& estimate = model.estimate();
  checkBetween("count", query.count, 1, mostSamples);
  checkBetween("shown", query.shown, 1, 1e9);
  if (query.truth && query.pretend) refuse("simulation", "Give “truth” or “pretend”, not both.");
  if (estimate.isExact() || (query.truth && query.truth->sd == 0)) {
    refuse("perfectFit", "Samples need errors to differ by, and more rows than coefficients.");
  }
  if (model.options().covariance > Covariance::HC3) {
    refuse("simulation", "Samples are fitted with classical or HC standard errors. Choose those.");
  }
  const int n = query.truth ? query.truth->n : model.rows().size();
  const int p = estimate.solution.rank();
  const double each = n * (40.0 + 2 * p + (estimate.sandwich ? p + 6 : 0)) + (p + 2000.0) * p;
  const auto most = static_cast<int>(mostWork / each);
  if (std::max(query.count, pilot) <= most) return;
  refuse("limit",
         concat({"With ", counted(n, "row"), " and ", counted(p, "coefficient"),
                 most < pilot ? ", samples would take too long. Use fewer rows."
                              : concat({" the limit is ", counted(most, "sample"), "."})}));
}

/// How a sample's fit gives an estimand.
struct Gauge {
  double fitted = 0;  ///< in the model's own fit
  Vector direction;
  double length = 0;
  Vector shares;   ///< under HC errors: of each squared residual in the variance, over length²
  int newAt = -1;  ///< for a new value, its row's position
  std::vector<double> stdErrors;
  Estimand result;
};

Gauge gaugeOf(const Model& model, const KnownTruth& known, double fitted, Vector direction) {
  Gauge gauge{fitted, std::move(direction)};
  gauge.length = lengthOf(spanOf(gauge.direction));
  const Estimate& estimate = model.estimate();
  if (!estimate.sandwich) return gauge;
  const Covariance type = model.options().covariance;
  gauge.shares = times(known.q, gauge.direction);
  for (int i = 0; i < gauge.shares.size(); ++i) {
    double share = std::pow(known.weights[i] * gauge.shares[i] / gauge.length, 2);
    if (type == Covariance::HC1) share *= 1.0 * estimate.n / estimate.dfResidual;
    if (type >= Covariance::HC2) {
      share /= std::pow(1 - model.leverages()[i], type == Covariance::HC3 ? 2 : 1);
    }
    gauge.shares[i] = gauge.length > 0 ? share : 0;
  }
  return gauge;
}

/// The position of the row, among those with some weight, whose z is nearest to `place`.
int rowNear(const KnownTruth& known, double place) {
  int best = 0;
  double least = INFINITY;
  for (int i = 0; i < known.weights.size(); ++i) {
    const double distance = std::abs(known.places[i] - place);
    if (known.weights[i] == 0 || distance >= least) continue;
    best = i;
    least = distance;
  }
  return best;
}

std::vector<Gauge> gaugesOf(const Model& model, const KnownTruth& known) {
  std::vector<Gauge> gauges;
  for (const CoefficientLever& lever : leversOf(model.estimate())) {
    gauges.push_back(gaugeOf(model, known, lever.estimate, lever.direction));
    gauges.back().result = {.term = lever.term,
                            .truth = lever.estimate + lever.direction.dot(known.effects)};
    // A true coefficient of zero is found as a difference, with its rounding.
    double& truth = gauges.back().result.truth;
    if (std::abs(truth) < 1e-9 * gauges.back().length * known.sizes[0]) truth = 0;
  }
  for (const double place : {-1e4, 0.0, 1e4}) {
    const int i = rowNear(known, place);
    for (const int newAt : {-1, i}) {
      gauges.push_back(gaugeOf(model, known, model.fitted()[i], known.q.row(i)));
      gauges.back().newAt = newAt;
      gauges.back().result = {.row = model.rows()[i] + 1,
                              .truth = model.fitted()[i] + known.gaps[i]};
    }
  }
  return gauges;
}

/// Fits one sample, and gives each gauge its estimate, standard error and aim.
void measure(const Model& model, const KnownTruth& known, int sample, std::vector<Gauge>& gauges) {
  const Estimate& estimate = model.estimate();
  const Vector values = known.draw(sample);
  const Vector effects = known.effectsOf(values);
  const double unit = estimate.unscaled(1);
  Vector squares = times(known.q, effects);
  for (int i = 0; i < squares.size(); ++i) {
    const double residual = (values[i] - squares[i]) / unit;
    squares[i] = residual * residual;
  }
  const double sigma = unit * std::sqrt(squares.dot(known.weights) / estimate.dfResidual);
  const double newError = known.errors.drawNew(known.seed, sample);
  for (Gauge& gauge : gauges) {
    const double spread = estimate.sandwich ? unit * std::sqrt(squares.dot(gauge.shares)) : sigma;
    double error = gauge.length * spread;
    double aim = gauge.result.truth;
    if (gauge.newAt >= 0) {
      error = std::hypot(error, sigma / std::sqrt(known.weights[gauge.newAt]));
      aim += known.sizes[gauge.newAt] * newError;
    }
    gauge.result.estimates.push_back(gauge.fitted + gauge.direction.dot(effects));
    gauge.result.aims.push_back(aim);
    gauge.stdErrors.push_back(error);
  }
}

double rootMeanSquare(std::span<const double> values) {
  return lengthOf(values) / std::sqrt(values.size());
}

void judge(Estimand& result, int hits, int count, double level) {
  const double adjusted = (hits + 2.0) / (count + 4);
  result.coverage = 1.0 * hits / count;
  result.margin = 1.96 * std::sqrt(adjusted * (1 - adjusted) / (count + 4));
  const auto isRare = [&](int seen, double chance) {
    return seen > 0 && lowerBeta(chance, seen, count - seen + 1) < 0.0005;
  };
  if (isRare(count - hits, 1 - level)) result.verdict = Coverage::tooLow;
  if (isRare(hits, level)) result.verdict = Coverage::tooHigh;
}

Estimand summarised(Gauge& gauge, int count, double level, double critical) {
  Estimand result = std::move(gauge.result);
  std::vector<double> offs = result.estimates;
  for (std::size_t s = 0; s < offs.size(); ++s) offs[s] -= result.aims[s];
  const auto first = std::span(offs).first(pilot);
  const double reach = std::max(4 * rootMeanSquare(std::span(gauge.stdErrors).first(pilot)),
                                std::abs(mean(first)) + 3.6 * standardDeviation(first));
  const double width = 2 * reach / binCount;
  result.claimedSd = rootMeanSquare(gauge.stdErrors);
  for (int k = 0; k <= binCount; ++k) {
    const double off = k * width - reach;
    result.breaks.push_back(gauge.newAt < 0 ? result.truth + off : off);
    result.theory.push_back(count * width / result.claimedSd *
                            normalHeight(off / result.claimedSd));
  }

  result.estimates.resize(count);
  result.aims.resize(count);
  int hits = 0;
  for (int s = 0; s < count; ++s) {
    const double value = result.estimates[s];
    const double half = critical * gauge.stdErrors[s];
    const bool holds = std::abs(offs[s]) <= half;
    const double bin = std::floor((offs[s] + reach) / width);
    hits += holds;
    result.low.push_back(value - half);
    result.high.push_back(value + half);
    result.misses.push_back(holds ? 0 : 1);
    result.bins.push_back(bin >= 0 ? static_cast<int>(std::min<double>(bin, binCount)) : -1);
  }
  result.mean = mean(result.estimates);
  if (count > 1) result.sd = standardDeviation(std::span(offs).first(count));
  judge(result, hits, count, level);
  return result;
}

}  // namespace

Samples samplesOf(const Model& model, const SamplesQuery& query) {
  checkJob(model, query);
  const Estimate& estimate = model.estimate();
  const KnownTruth known = query.truth ? knownTruthOf(model, *query.truth)
                                       : knownTruthOf(model, query.pretend.value_or(Pretence()));
  Samples samples{query.count, estimate.level, known.isInReach};
  samples.lines = linesOf(model, known, query.along, query.count, query.shown);
  if (known.bending.predictor >= 0) {
    samples.placedBy = model.design().predictors[known.bending.predictor].name;
  }
  samples.rows = model.rows().numbers();
  const Vector shown = known.draw(query.shown);
  for (int i = 0; i < shown.size(); ++i) samples.response.push_back(model.fitted()[i] + shown[i]);

  std::vector<Gauge> gauges = gaugesOf(model, known);
  for (int s = 1; s <= std::max(query.count, pilot); ++s) measure(model, known, s, gauges);
  const double critical = criticalT(estimate.level, estimate.dfTests);
  for (Gauge& gauge : gauges) {
    auto& ofRows = gauge.newAt < 0 ? samples.means : samples.newValues;
    auto& list = gauge.result.row == 0 ? samples.coefficients : ofRows;
    list.push_back(summarised(gauge, query.count, estimate.level, critical));
  }
  return samples;
}

}  // namespace regression
