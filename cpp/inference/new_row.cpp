#include "inference/new_row.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "inference/ellipse.hpp"
#include "inference/working.hpp"
#include "models/offers.hpp"
#include "numeric/distributions.hpp"
#include "numeric/moments.hpp"

namespace regression {
namespace {

/// The pair is chosen among this many predictors, from about this many rows.
constexpr std::size_t mostCandidates = 20;
constexpr int rowsToChooseBy = 1000;

void requireRow(const Rows& rows) {
  if (rows.size() == 0 || rows[0] != 0) {
    refuse("invalidData", "The first new row needs a value of each predictor.");
  }
}

struct Spread {
  Vector centre = Vector(2);
  Matrix covariance = Matrix(2, 2);
  double radius = 0;    ///< the greatest Mahalanobis distance of a row; NaN for rows on a line
  double distance = 0;  ///< of the new row
};

Spread spreadOf(const Column& first, const Column& second, const Rows& rows, double newX,
                double newZ) {
  const auto x = numbersAt(first, rows);
  const auto z = numbersAt(second, rows);
  const double sx = standardDeviation(x);
  const double sz = standardDeviation(z);
  const double r = correlation(x, z);
  Spread spread;
  spread.centre[0] = mean(x);
  spread.centre[1] = mean(z);
  spread.covariance(0, 0) = sx * sx;
  spread.covariance(1, 1) = sz * sz;
  spread.covariance(0, 1) = spread.covariance(1, 0) = r * sx * sz;
  const auto distance = [&](double a, double b) {
    const double u = (a - spread.centre[0]) / sx;
    const double v = (b - spread.centre[1]) / sz - r * u;
    return std::sqrt(u * u + v * v / (1 - r * r));
  };
  for (std::size_t i = 0; i < x.size(); ++i) {
    spread.radius = std::max(spread.radius, distance(x[i], z[i]));
  }
  if (!(std::abs(r) < 1 - 1e-9)) spread.radius = NAN;
  spread.distance = distance(newX, newZ);
  return spread;
}

}  // namespace

std::vector<PredictorInput> inputsOf(const Model& model) {
  std::vector<PredictorInput> inputs;
  for (int p = 0; const auto& profile : model.profiles()) {
    const Predictor& predictor = model.design().predictors[p++];
    PredictorInput& input = inputs.emplace_back(predictor.name);
    input.isDate = predictor.kind == ColumnKind::date;
    input.isNumeric = predictor.levels.empty();
    input.min = predictor.range.min;
    input.max = predictor.range.max;
    input.typical = profile.typical;
    if (profile.shape != Shape::levels) continue;
    for (const auto& [value, label] : profile.choices) {
      if (value == profile.typical) input.typical = static_cast<double>(input.levels.size());
      input.levels.push_back(label);
    }
  }
  return inputs;
}

PredictionWorking predictionWorkingOf(const Model& model, const Table& rows) {
  const Estimate& estimate = model.estimate();
  const Design& design = estimate.design;
  const auto columns = predictionColumns(design, rows);
  const Frame frame = predictionFrame(design, columns, std::min(rows.rowCount(), 1));
  requireRow(frame.rows);
  PredictionWorking working{.offset = frame.offsetAt(0),
                            .multiplier = defined(criticalT(estimate.level, estimate.dfTests))};
  if (estimate.hasValueIntervals) {
    const double sigma = estimate.unscaled(estimate.sigma);
    working.sigma = defined(sigma);
    working.newError =
        defined(std::hypot(sigma, bandsOf(estimate, frame, estimate.level).stdError[0]));
  }
  if (!model.offers(Offer::linear) || estimate.function) return working;
  working.greatestLeverage = model.greatestLeverage();
  working.columns = shownRows(design, frame).row(0);
  return working;
}

std::optional<Cloud> cloudAround(const Model& model, const Table& rows) {
  const auto given = predictionColumns(model.design(), rows);
  requireRow(completeRows(Rows(std::min(rows.rowCount(), 1)), given));
  std::vector<int> numeric;
  for (int p = 0; p < std::ssize(given) && numeric.size() < mostCandidates; ++p) {
    const Shape shape = model.profiles()[p].shape;
    const bool counts = shape != Shape::levels && shape != Shape::offset;
    if (counts && given[p].isNumeric() && model.predictors()[p].isNumeric()) numeric.push_back(p);
  }
  const auto spread = [&](int a, int b, const Rows& over) {
    return spreadOf(model.predictors()[a], model.predictors()[b], over, given[a].numbers()[0],
                    given[b].numbers()[0]);
  };
  std::vector<int> some;
  for (int i = 0; i < model.rows().size(); i += 1 + model.rows().size() / rowsToChooseBy) {
    some.push_back(model.rows()[i]);
  }
  const Rows thinned(std::move(some));

  int first = -1;
  int second = -1;
  double furthest = 0;
  for (const int a : numeric) {
    for (const int b : numeric) {
      if (b <= a) continue;
      const Spread pair = spread(a, b, thinned);
      // Every pair that holds the row ties, so that the picture stays put as the row moves.
      const double reach = std::max(pair.distance / pair.radius, 1.0);
      if (!(reach > furthest)) continue;
      first = a;
      second = b;
      furthest = reach;
    }
  }
  if (first < 0) return std::nullopt;
  const Spread chosen = spread(first, second, model.rows());
  if (std::isnan(chosen.radius)) return std::nullopt;
  Ellipse ellipse = ellipseOf(chosen.centre, chosen.covariance, chosen.radius);
  return Cloud{given[first].name(), given[second].name(), std::move(ellipse.x),
               std::move(ellipse.y), chosen.distance <= chosen.radius * (1 + 1e-8)};
}

}  // namespace regression
