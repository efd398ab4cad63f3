#include "formula/operators.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "numeric/distributions.hpp"
#include "numeric/normal_height.hpp"

namespace regression {
namespace {

template <class Function>
using Named = std::pair<std::string_view, Function>;

constexpr auto unaryFunctions = std::to_array<Named<UnaryFunction>>(
    {{"log2", std::log2},
     {"log10", std::log10},
     {"log1p", std::log1p},
     {"exp", std::exp},
     {"expm1", std::expm1},
     {"sqrt", std::sqrt},
     {"abs", std::fabs},
     {"sin", std::sin},
     {"cos", std::cos},
     {"tan", std::tan},
     {"asin", std::asin},
     {"acos", std::acos},
     {"atan", std::atan},
     {"sinh", std::sinh},
     {"cosh", std::cosh},
     {"tanh", std::tanh},
     {"asinh", std::asinh},
     {"atanh", std::atanh},
     {"floor", std::floor},
     {"ceiling", std::ceil},
     {"trunc", std::trunc},
     {"as.integer", std::trunc},
     {"as.numeric", [](double x) { return x; }},
     {"qlogis", [](double x) { return std::log(x / (1 - x)); }},
     {"plogis", [](double x) { return 1 / (1 + std::exp(-x)); }},
     {"pnorm", [](double x) { return upperNormal(-x); }},
     {"dnorm", normalHeight},
     {"sign", [](double x) { return x > 0   ? 1
                                    : x < 0 ? -1
                                            : x; }}});

double known(double a, double b, double result) {
  return std::isnan(a) || std::isnan(b) ? missingNumber : result;
}

double modulo(double a, double b) {
  const double rest = std::fmod(a, b);
  return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

using Mask = decltype(Pair{} < Pair{});

/// 1 or 0 by the mask, or missing if either operand is.
Pair known(Pair a, Pair b, Mask holds) {
  return ((a < b) | (a >= b)) ? (holds ? twice(1.0) : Pair{}) : twice(missingNumber);
}

constexpr auto fourRules =
    std::to_array<Named<LaneFunction>>({{"+", [](Pair a, Pair b) { return a + b; }},
                                        {"-", [](Pair a, Pair b) { return a - b; }},
                                        {"*", [](Pair a, Pair b) { return a * b; }},
                                        {"/", [](Pair a, Pair b) { return a / b; }}});

constexpr auto arithmetic = std::to_array<Named<BinaryFunction>>(
    {{"^", [](double a, double b) { return b == 2 ? a * a : known(a, b, std::pow(a, b)); }},
     {"%%", modulo},
     {"%/%", [](double a, double b) { return std::round((a - modulo(a, b)) / b); }},
     {"pmin", [](double a, double b) { return known(a, b, std::min(a, b)); }},
     {"pmax", [](double a, double b) { return known(a, b, std::max(a, b)); }}});

constexpr auto comparisons = std::to_array<Named<LaneFunction>>(
    {{"==", [](Pair a, Pair b) { return known(a, b, a == b); }},
     {"!=", [](Pair a, Pair b) { return known(a, b, a != b); }},
     {"<", [](Pair a, Pair b) { return known(a, b, a < b); }},
     {">", [](Pair a, Pair b) { return known(a, b, a > b); }},
     {"<=", [](Pair a, Pair b) { return known(a, b, a <= b); }},
     {">=", [](Pair a, Pair b) { return known(a, b, a >= b); }}});

constexpr auto connectives = std::to_array<Named<LaneFunction>>(
    {{"&", [](Pair a, Pair b) { return ((a == 0) | (b == 0)) ? Pair{} : known(a, b, ~Mask{}); }},
     {"|", [](Pair a, Pair b) {
        return ((a < 0) | (a > 0) | (b < 0) | (b > 0)) ? twice(1.0) : known(a, b, Mask{});
      }}});

template <class Function, std::size_t size>
Function lookUp(const std::array<Named<Function>, size>& functions, std::string_view name) {
  const auto found = std::ranges::find(functions, name, &Named<Function>::first);
  return found == functions.end() ? nullptr : found->second;
}

}  // namespace

UnaryFunction unaryFunctionNamed(std::string_view name) { return lookUp(unaryFunctions, name); }
LaneFunction ruleNamed(std::string_view symbol) { return lookUp(fourRules, symbol); }
BinaryFunction arithmeticNamed(std::string_view name) { return lookUp(arithmetic, name); }
LaneFunction comparisonNamed(std::string_view symbol) { return lookUp(comparisons, symbol); }
LaneFunction connectiveNamed(std::string_view symbol) { return lookUp(connectives, symbol); }

std::vector<std::string> unaryFunctionNames() {
  std::vector<std::string> names;
  names.reserve(unaryFunctions.size());
  for (const auto& function : unaryFunctions) names.emplace_back(function.first);
  return names;
}

double roundedTo(double x, double digits) {
  const double unit = std::pow(10, std::abs(std::trunc(digits)));
  if (digits < 0) return std::nearbyint(x / unit) * unit;
  // As in R: the nearer of the two candidates as doubles, and the even one in a tie.
  const double below = std::floor(x * unit);
  const double down = x - below / unit;
  const double up = std::ceil(x * unit) / unit - x;
  if (!std::isfinite(down)) return x;
  return (down < up || (down == up && std::fmod(below, 2) == 0) ? below : std::ceil(x * unit)) /
         unit;
}

}  // namespace regression
