#include "simulate/known_truth.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "inference/coefficients.hpp"
#include "messages/wording.hpp"
#include "models/orthonormal.hpp"
#include "numeric/dense.hpp"
#include "numeric/moments.hpp"

namespace regression {
namespace {

/// In a real predictor's long tail, the spread stops growing at this z.
constexpr double farthestPlace = 4;

void add(Vector& to, double multiple, const Vector& step) {
  addMultiple(to.data(), multiple, step.data(), to.size());
}

KnownTruth startFrom(const Model& model, const ErrorModel& errors, int seed) {
  const int n = model.rows().size();
  KnownTruth known{.q = orthonormalOf(model.estimate(), model.frame()).design,
                   .weights = Vector(n),
                   .gaps = Vector(n),
                   .sizes = Vector(n),
                   .errors = errors,
                   .seed = seed};
  for (int i = 0; i < n; ++i) known.weights[i] = model.frame().weightAt(i);
  return known;
}

/// Moves the effects as little as it can, to give coefficients their values one after another.
class Pins {
 public:
  void pin(Vector& effects, const CoefficientLever& lever, double value) {
    Vector free = lever.direction;
    for (const Vector& taken : taken_) add(free, -taken.dot(free), taken);
    free /= lengthOf(spanOf(free));
    add(effects,
        (value - lever.estimate - lever.direction.dot(effects)) / lever.direction.dot(free), free);
    taken_.push_back(std::move(free));
  }

 private:
  std::vector<Vector> taken_;
};

/// Takes the effects that come nearest to `gaps`, and says whether they reach it.
bool reach(KnownTruth& known, Vector gaps) {
  known.effects = known.effectsOf(gaps);
  add(gaps, -1, times(known.q, known.effects));
  return lengthOf(spanOf(gaps)) <= 1e-6 * lengthOf(spanOf(known.sizes));
}

/// `gaps` holds the straight part of the truth, and gets its curvature.
void addCurvature(KnownTruth& known) {
  const Vector straight = known.gaps;
  for (int i = 0; i < straight.size(); ++i) {
    known.gaps[i] += known.bending.size * bend(known.places[i]);
  }
  if (reach(known, known.gaps)) {
    known.bending.size = 0;
  } else {
    known.isInReach = reach(known, straight);
  }
}

/// The model's predictor that has this column's values, under whatever name, or −1.
int predictorLike(const Model& model, const Column& column) {
  for (int p = 0; column.isNumeric() && p < std::ssize(model.predictors()); ++p) {
    if (std::ranges::equal(model.predictors()[p].numbers(), column.numbers())) return p;
  }
  return -1;
}

/// With a predictor left out, the others still have their true slopes, which the fit then misses.
void pinSlopes(KnownTruth& known, const Model& model, const TrueModel& truth,
               const Population& population) {
  Pins pins;
  for (const CoefficientLever& lever : leversOf(model.estimate())) {
    const auto& parts = model.design().columns[lever.column].parts;
    if (parts.size() != 1 || parts[0].form != PartForm::value) continue;
    for (std::size_t j = truth.slopeShifts.empty() ? 0 : 1; j < truth.slopes.size(); ++j) {
      const int p = predictorLike(model, population.predictors[j]);
      if (p < 0 || model.design().predictors[p].name != parts[0].subject) continue;
      pins.pin(known.effects, lever, truth.slopes[j]);
      break;
    }
  }
}

void checkResponse(const Model& model, const TrueModel& truth) {
  const Table sample = simulatedTable(truth);
  const auto response = sample.column(truth.response).numbers();
  for (int i = 0; i < model.rows().size(); ++i) {
    const int row = model.rows()[i];
    if (row < truth.n && model.frame().responseAt(i) == response[row]) continue;
    refuse("simulation", concat({"The true model is one of ", inQuotes(truth.response),
                                 " as it was drawn, so that must be the response, with no "
                                 "transformation and no changed cells."}));
  }
}

}  // namespace

Vector KnownTruth::draw(int sample) const {
  std::vector<double> units(drawn);
  errors.draw(seed, sample, units);
  Vector values(gaps.size());
  for (int i = 0; i < gaps.size(); ++i) values[i] = gaps[i] + sizes[i] * units[sources[i]];
  return values;
}

Vector KnownTruth::effectsOf(const Vector& values) const {
  return transposeTimes(q, values.cwiseProduct(weights));
}

std::vector<CoefficientLever> leversOf(const Estimate& estimate) {
  const auto table = coefficientsOf(estimate);
  const Matrix unwhiten = unwhitening(estimate);
  std::vector<CoefficientLever> levers;
  for (int j = 0; const int k : estimate.solution.kept) {
    Vector direction = unwhiten.row(j++);
    direction /= std::ldexp(1, estimate.design.exponentOf(k));
    levers.push_back({k, table[k].term, table[k].estimate.value_or(0), std::move(direction)});
  }
  return levers;
}

int firstNumericPredictor(const Model& model) {
  for (int p = 0; const Profile& profile : model.profiles()) {
    const Extent range = model.design().predictors[p].range;
    if (profile.shape != Shape::levels && profile.shape != Shape::offset && range.min < range.max) {
      return p;
    }
    ++p;
  }
  return -1;
}

KnownTruth knownTruthOf(const Model& model, const TrueModel& truth) {
  checkResponse(model, truth);
  const Population population = populationOf(truth);
  KnownTruth known = startFrom(model, population.errors, truth.seed);
  known.drawn = truth.n;
  for (int i = 0; i < model.rows().size(); ++i) {
    const int row = model.rows()[i];
    known.sources.push_back(row);
    known.places.push_back(population.places[row]);
    known.gaps[i] = population.straight[row] - model.fitted()[i];
    known.sizes[i] = known.errors.sdAt(population.places[row]);
  }
  known.bending = {truth.slopes.empty() ? -1 : predictorLike(model, population.predictors[0]),
                   truth.means[0], truth.spreads[0], truth.curvature};
  addCurvature(known);
  if (!known.isInReach) pinSlopes(known, model, truth, population);
  return known;
}

KnownTruth knownTruthOf(const Model& model, const Pretence& pretence) {
  const Estimate& estimate = model.estimate();
  checkBetween("seed", pretence.seed, 0, 1e9);
  checkBetween("noise", pretence.noise, 1e-6, 1e6);
  checkBetween("curvature", pretence.curvature, -1e6, 1e6);
  const ErrorModel errors{pretence.noise, pretence.law, pretence.unequal, pretence.autocorrelation,
                          pretence.outliers};
  errors.check();
  KnownTruth known = startFrom(model, errors, pretence.seed);

  const double sigma = estimate.unscaled(estimate.sigma);
  const int first = firstNumericPredictor(model);
  known.places = first < 0 ? model.fitted() : numbersAt(model.predictors()[first], model.rows());
  const double centre = mean(known.places);
  const double spread = standardDeviation(known.places);
  known.bending = {first, centre, spread, pretence.curvature * sigma};
  for (double& place : known.places) {
    const int i = known.drawn++;
    const double weight = known.weights[i];
    place = spread > 1e-14 * std::abs(centre) ? (place - centre) / spread : 0;
    known.sources.push_back(i);
    known.sizes[i] = sigma * errors.sdAt(std::clamp(place, -farthestPlace, farthestPlace)) /
                     std::sqrt(weight > 0 ? weight : 1);
  }

  const auto levers = leversOf(estimate);
  Vector effects = Vector::Zero(known.q.cols());
  Pins pins;
  for (const auto& [term, value] : pretence.coefficients) {
    const auto lever = std::ranges::find(levers, term, &CoefficientLever::term);
    if (lever == levers.end()) {
      refuse("unknownTerm", concat({"The fit has no coefficient called ", inQuotes(term), "."}));
    }
    checkBetween(term, value, -1e300, 1e300);
    pins.pin(effects, *lever, value);
  }
  known.gaps = times(known.q, effects);
  addCurvature(known);
  known.isInReach = true;
  return known;
}

}  // namespace regression
