#include "inference/guess.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "formula/design_reader.hpp"
#include "inference/coefficients.hpp"
#include "inference/guess_text.hpp"
#include "inference/working.hpp"
#include "messages/wording.hpp"
#include "numeric/dense.hpp"

namespace regression {
namespace {

constexpr int mostHandles = 64;
constexpr int mostValues = 10'000'000;  ///< of the design, at the places and rows of a sketch
constexpr int outlineSteps = 120;

/// Coefficient k, from scaled units to the user's.
double unscaled(const Design& design, int k, double value) {
  return std::ldexp(value, design.responseExponent - design.exponentOf(k));
}

VectorOf<Extended> scaled(const Design& design, const std::vector<double>& coefficients) {
  if (std::ssize(coefficients) != design.size()) {
    refuse("invalidOption", concat({"A guess needs ", counted(design.size(), "coefficient"),
                                    ", one for each row of the coefficient table."}));
  }
  VectorOf<Extended> b(design.size());
  for (int k = 0; k < design.size(); ++k) {
    b[k] = std::ldexp(coefficients[k], design.exponentOf(k) - design.responseExponent);
  }
  return b;
}

/// R(b̂ − b), from `coordinatesOf`.
VectorOf<Extended> missOf(const MatrixOf<Extended>& columns, const VectorOf<Extended>& b) {
  VectorOf<Extended> miss = columns.col(b.size());
  for (int k = 0; k < b.size(); ++k) miss -= b[k] * columns.col(k);
  return miss;
}

double excessOf(const Model& model, const VectorOf<Extended>& miss) {
  const Estimate& estimate = model.estimate();
  const double norm = miss.cast<double>().norm();
  // The equation of an exact fit has the sum 0, as that fit does.
  if (estimate.isExact() && norm <= estimate.solution.responseNoise) return 0;
  const double excess = std::pow(estimate.unscaled(norm), 2);
  if (!std::isfinite(excess)) {
    refuse("notFinite", "The sum of squares is too large for a computer's numbers.");
  }
  return excess;
}

Frame frameAt(const Model& model, const std::vector<std::vector<double>>& places, int count) {
  std::vector<Column> columns;
  for (int p = 0; const Profile& profile : model.profiles()) {
    bool fits = places.size() == model.profiles().size() && std::ssize(places[p]) == count;
    std::vector<double> values = fits ? places[p] : std::vector<double>();
    for (double& value : values) {
      if (profile.shape != Shape::levels) break;
      fits = fits && value >= 0 && value < static_cast<double>(profile.choices.size());
      if (fits) value = profile.choices[static_cast<std::size_t>(value)].value;
    }
    if (!fits) refuse("invalidOption", "Each place needs a value or a level of each predictor.");
    columns.push_back(columnOf(model.design().predictors[p++], std::move(values)));
  }
  return frameOf(model.design(), columns, Rows(count));
}

/// With the handles' whitened rows as the columns of Q, a lift is R⁻¹Q(QᵀQ)⁻¹e.
void addLifts(Sketch& sketch, const Estimate& estimate, const MatrixOf<Extended>& rows, int count) {
  const Solution& solution = estimate.solution;
  Matrix whitened(solution.rank(), count);
  for (int i = 0; i < count; ++i) {
    whitened.col(i) = contrastOf(solution, rows.col(i)).direction.cast<double>();
  }
  const Triangle triangle = Triangle::ofColumns(whitened);
  const Matrix back = unwhitening(estimate);
  for (int i = 0; i < count; ++i) {
    Vector unit = Vector::Zero(count);
    unit[i] = 1;
    const Vector change = times(back, times(whitened, triangle.solve(unit)));
    auto& lift = sketch.lifts.emplace_back(estimate.design.size());
    for (int j = 0; const int k : solution.kept) {
      lift[k] = std::ldexp(change[j++], -estimate.design.exponentOf(k));
    }
  }
}

}  // namespace

Guess guessOf(const Model& model, const GuessQuery& query) {
  Guess guess{.coefficients =
                  query.equation ? coefficientsIn(*query.equation, model) : query.coefficients};
  guess.excess = excessOf(
      model, missOf(coordinatesOf(model.estimate()), scaled(model.design(), guess.coefficients)));
  guess.sse = model.fit().sumsOfSquares.residual + guess.excess;
  return guess;
}

Sketch sketchOf(const Model& model, const SketchQuery& query) {
  const Design& design = model.design();
  const VectorOf<Extended> b = scaled(design, query.coefficients);
  // With no predictor, there is one place.
  const int places = query.places.empty() ? static_cast<int>(design.predictors.empty())
                                          : static_cast<int>(query.places[0].size());
  const int taken = std::clamp(query.rows, 0, model.rows().size());
  if (places + taken > mostValues / design.size()) {
    refuse("limit",
           "A sketch is past the limit of 10 million values. Ask for fewer rows or places.");
  }
  Sketch sketch{.sizes = std::vector<double>(design.size())};
  const auto evaluate = [&](const Frame& frame, std::vector<double>& heights) {
    MatrixOf<Extended> rows = designRows(design, frame);
    for (int i = 0; i < rows.cols(); ++i) {
      Extended height;
      for (int k = 0; k < design.size(); ++k) {
        height += rows(k, i) * b[k];
        sketch.sizes[k] =
            std::max(sketch.sizes[k], std::ldexp(std::abs(rows(k, i).high), design.exponentOf(k)));
      }
      heights.push_back(model.estimate().unscaled(height.high) + frame.offsetAt(i));
    }
    return rows;
  };
  if (places > 0) {
    const auto rows = evaluate(frameAt(model, query.places, places), sketch.heights);
    const int handles = std::min({query.handles, places, mostHandles});
    if (handles > 0) addLifts(sketch, model.estimate(), rows, handles);
  }

  Frame frame = model.frame();
  std::vector<int> indices;
  for (int i = 0; i < taken; ++i) {
    sketch.positions.push_back(static_cast<int>(std::int64_t{i} * frame.rows.size() / taken));
    indices.push_back(frame.rows[sketch.positions.back()]);
  }
  frame.rows = Rows(std::move(indices));
  evaluate(frame, sketch.predicted);
  double heaviest = 1e-300;
  for (int i = 0; i < taken; ++i) heaviest = std::max(heaviest, frame.weightAt(i));
  for (int i = 0; i < taken; ++i) {
    sketch.sides.push_back(std::abs(frame.responseAt(i) - sketch.predicted[i]) *
                           std::sqrt(frame.weightAt(i) / heaviest));
  }
  return sketch;
}

Contours contoursOf(const Model& model, const ContourQuery& query) {
  const Design& design = model.design();
  const auto& along = query.along;
  const auto& kept = model.estimate().solution.kept;
  const bool isPair = along.size() == 2 && along[0] != along[1];
  if ((!isPair && along.size() != 1) || !std::ranges::contains(kept, along[0]) ||
      !std::ranges::contains(kept, along.back())) {
    refuse("invalidOption",
           "Contours need one or two different coefficients that are not aliased.");
  }
  const MatrixOf<Extended> columns = coordinatesOf(model.estimate());
  VectorOf<Extended> b = scaled(design, query.coefficients);
  for (const int k : along) b[k] = 0;
  VectorOf<Extended> miss = missOf(columns, b);

  // Gram-Schmidt, which keeps the width of a very thin ellipse.
  const auto takeOut = [](VectorOf<Extended>& from, const VectorOf<Extended>& direction) {
    const Extended share = from.dot(direction) / direction.dot(direction);
    from -= share * direction;
    return share.high;
  };
  const VectorOf<Extended> first = columns.col(along[0]);
  VectorOf<Extended> second = columns.col(along.back());
  const double u = takeOut(miss, first);
  const double lean = isPair ? takeOut(second, first) : 0;
  const double v = isPair ? takeOut(miss, second) : 0;

  Contours contours{.least = model.fit().sumsOfSquares.residual + excessOf(model, miss),
                    .centre = {unscaled(design, along[0], u - lean * v)}};
  if (isPair) contours.centre.push_back(unscaled(design, along[1], v));
  const double firstNorm = std::sqrt(first.dot(first).high);
  const double secondNorm = std::sqrt(second.dot(second).high);
  for (const double sum : query.sums) {
    const double radius = std::ldexp(std::sqrt(sum - contours.least), -design.responseExponent);
    std::vector<double> x;
    std::vector<double> y;
    for (int i = 0; i <= outlineSteps; ++i) {
      const double angle = (isPair ? 2 : 1) * std::numbers::pi * i / outlineSteps;
      const double cosine = std::cos(angle);
      const double aside = isPair ? std::sin(angle) : cosine;
      const double across = v + radius * cosine / secondNorm;
      x.push_back(unscaled(design, along[0], u + radius * aside / firstNorm - lean * across));
      y.push_back(isPair ? unscaled(design, along[1], across)
                         : contours.least + (sum - contours.least) * cosine * cosine);
    }
    contours.outlines.push_back(std::move(x));
    contours.outlines.push_back(std::move(y));
  }
  return contours;
}

}  // namespace regression
