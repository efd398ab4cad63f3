#include "models/regress.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "formula/design_reader.hpp"
#include "models/centring.hpp"
#include "numeric/cross_products.hpp"
#include "numeric/projection.hpp"

namespace regression {
namespace {

/// Up to this n(p + 1)², extended precision costs too little to try double first.
constexpr double smallProblem = 2e5;

/// A residual norm above this many times the response's noise is 2⁻²⁰ of the terms that cancel in
/// it, so its square from extended precision has every digit of a double.
constexpr double closeFit = 0x1p28;

/// One block of evenly spaced rows.
Frame spacedRows(const Frame& frame) {
  const int n = frame.rows.size();
  std::vector<int> spaced(std::min(n, blockRows));
  for (int i = 0; i < std::ssize(spaced); ++i) {
    spaced[i] = frame.rows[static_cast<int>(static_cast<long long>(i) * n / std::ssize(spaced))];
  }
  Frame few = frame;
  few.rows = Rows(std::move(spaced));
  return few;
}

/// How a pass reads the design.
struct Reading {
  std::vector<Pack> packs;
  std::vector<double> centres;
};

/// The weighted means of a few rows, for the columns in no pack. The intercept's step finishes the
/// centring.
Vector shiftOf(const Design& design, const Frame& few, const Reading& reading) {
  Vector shift = Vector::Zero(design.size() + 1);
  if (!design.intercept) return shift;
  DesignReader<double> reader(design, few, allColumns(design), shift);
  reader.centre(reading.centres);
  reader.next();
  const Block<double>& block = reader.block();
  reader.applyWeights();  // Which leaves the roots of the weights in the intercept's column.
  for (int k = 0; k < block.columns(); ++k) {
    Pair total{};
    for (int i = 0; i < block.pairs(); ++i) total += block.column(0)[i] * block.column(k)[i];
    shift[k] = total[0] + total[1];
  }
  const double totalWeight = std::exchange(shift[0], 0);
  if (totalWeight > 0) shift /= totalWeight;
  for (const Pack& pack : reading.packs) {
    for (const int k : pack.members) shift[k] = 0;
  }
  return shift;
}

/// Sources are numbered first. Whatever else is in a column counts as a variable of its own.
std::vector<std::vector<Ingredient>> ingredientsOf(const Design& design) {
  std::vector<std::vector<Ingredient>> all(design.size() + 1);
  const auto own = [&](int k) { return Ingredient{static_cast<int>(design.sources.size()) + k}; };
  for (int k = 0; k < design.size(); ++k) {
    for (const auto [kind, owner, which] : design.columns[k].pieces) {
      all[k].push_back(kind == Piece::Kind::power ? Ingredient{owner, which} : own(k));
    }
  }
  all.back() = {own(design.size())};
  return all;
}

double offsetNorm(const Design& design, const Frame& frame) {
  double squares = 0;
  for (int i = 0; frame.offset && i < frame.rows.size(); ++i) {
    const double offset = std::ldexp(frame.offsetAt(i), -design.responseExponent);
    squares += frame.weightAt(i) * offset * offset;
  }
  return std::sqrt(squares);
}

template <Precision Scalar>
std::optional<Solution> solveIn(const Design& design, const Frame& frame, const Reading& reading,
                                NormalEquations& equations) {
  DesignReader<Scalar> reader(design, frame, allColumns(design), equations.shift, reading.packs);
  reader.centre(reading.centres);
  CrossProducts sums(design.size() + 1);
  while (reader.next()) {
    reader.applyWeights();
    sums.add(reader.block());
  }
  equations.crossProducts = sums.total();
  return solve<Scalar>(equations);
}

/// Nothing if sums in double are too coarse. Those of centred sources may be fine enough, and yet
/// need extended precision from then on, in the design's own columns.
std::optional<Solution> solveFromDouble(const Design& design, const Frame& frame, const Frame& few,
                                        Reading reading, NormalEquations& equations) {
  const Centring centring(design, few);
  if (centring.isEmpty()) return solveIn<double>(design, frame, reading, equations);
  reading.centres = centring.centres();
  NormalEquations centred = equations;
  centred.shift = shiftOf(design, few, reading);
  if (!solveIn<double>(design, frame, reading, centred)) return std::nullopt;
  equations.crossProducts = centring.undone(std::move(centred), equations.shift);
  if (auto solution = solve<double>(equations)) return solution;
  return solve<Extended>(equations);
}

/// The last pivot has lost half its digits to cancellation when the fit is close.
double residualSum(const Design& design, const Frame& frame, const Solution& solution) {
  DesignReader<Extended> reader(design, frame, solution.kept, solution.shift,
                                packsOf(design, solution.kept, solution.shift));
  const Projector<Extended> projector(Solution{.coefficients = solution.coefficients});
  Projected projected(0);
  Extended total;
  while (reader.next()) {
    reader.applyWeights();
    projector.fit(reader.block(), projected);
    for (int i = 0; i < projected.rows(); ++i)
      total += projected.residual(i) * projected.residual(i);
  }
  return total.high;
}

}  // namespace

Solution regress(const Design& design, const Frame& frame) {
  const bool isLarge = frame.rows.size() * std::pow(design.size() + 1, 2) > smallProblem;
  const Frame few = spacedRows(frame);
  Reading reading{.centres = std::vector<double>(design.sources.size())};
  if (isLarge) reading.packs = packsOf(design, allColumns(design), Vector::Zero(design.size()));
  NormalEquations equations{.shift = shiftOf(design, few, reading),
                            .ingredients = ingredientsOf(design),
                            .offsetNorm = offsetNorm(design, frame),
                            .rows = frame.rows.size()};
  auto found = isLarge ? solveFromDouble(design, frame, few, reading, equations) : std::nullopt;
  if (!found) found = solveIn<Extended>(design, frame, reading, equations);
  Solution solution = std::move(*found);
  if (solution.extended && std::sqrt(solution.residualSum) <= closeFit * solution.responseNoise) {
    solution.residualSum = residualSum(design, frame, solution);
  }
  return solution;
}

}  // namespace regression
