#include "models/regress.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "formula/design_reader.hpp"
#include "numeric/cross_products.hpp"
#include "numeric/projection.hpp"

namespace regression {
namespace {

/// Up to this n(p + 1)², extended precision costs too little to try double first.
constexpr double smallProblem = 2e5;

/// A residual norm above this many times the response's noise is 2⁻²⁰ of the terms that cancel in
/// it, so its square from extended precision has every digit of a double.
constexpr double closeFit = 0x1p28;

/// The weighted means of one block of evenly spaced rows. The intercept's step finishes the
/// centring.
Vector shiftOf(const Design& design, const Frame& frame) {
  Vector shift = Vector::Zero(design.size() + 1);
  if (!design.intercept) return shift;
  const int n = frame.rows.size();
  std::vector<int> spaced(std::min(n, blockRows));
  for (int i = 0; i < std::ssize(spaced); ++i) {
    spaced[i] = frame.rows[static_cast<int>(static_cast<long long>(i) * n / std::ssize(spaced))];
  }
  Frame few = frame;
  few.rows = Rows(std::move(spaced));
  DesignReader<double> reader(design, few, allColumns(design), shift);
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
std::optional<Solution> solveIn(const Design& design, const Frame& frame,
                                const std::vector<Pack>& packs, NormalEquations& equations) {
  DesignReader<Scalar> reader(design, frame, allColumns(design), equations.shift, packs);
  CrossProducts sums(design.size() + 1);
  while (reader.next()) {
    reader.applyWeights();
    sums.add(reader.block());
  }
  equations.crossProducts = sums.total();
  return solve<Scalar>(equations);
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
  NormalEquations equations{.shift = shiftOf(design, frame),
                            .ingredients = ingredientsOf(design),
                            .offsetNorm = offsetNorm(design, frame),
                            .rows = frame.rows.size()};
  std::vector<Pack> packs;
  if (equations.rows * std::pow(design.size() + 1, 2) > smallProblem) {
    packs = packsOf(design, allColumns(design), Vector::Zero(design.size()));
    for (const Pack& pack : packs) {
      for (const int k : pack.members) equations.shift[k] = 0;
    }
    if (auto solution = solveIn<double>(design, frame, packs, equations))
      return std::move(*solution);
  }
  Solution solution = *solveIn<Extended>(design, frame, packs, equations);
  if (std::sqrt(solution.residualSum) <= closeFit * solution.responseNoise) {
    solution.residualSum = residualSum(design, frame, solution);
  }
  return solution;
}

}  // namespace regression
