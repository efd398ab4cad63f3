#include "formula/derivatives.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <numbers>

#include "numeric/distributions.hpp"
#include "numeric/extended.hpp"
#include "numeric/normal_height.hpp"

namespace regression {
namespace {

using std::numbers::ln10;
using std::numbers::ln2;

/// A value, and its derivatives by the first operand and by the second.
using D = std::array<double, 3>;

[[gnu::noinline]] void byRows(D (*rule)(double, double), const Worked& first, const Worked& second,
                              int count, Worked& result) {
  for (int i = 0; i < count; ++i) {
    const auto [value, byFirst, bySecond] = rule(first.value[i], second.value[i]);
    result.value[i] = value;
    result.slopes[0][i] = byFirst;
    result.slopes[1][i] = bySecond;
  }
}

template <auto rule>
void each(const Worked& first, const Worked& second, int count, Worked& result) {
  byRows(rule, first, second, count, result);
}

/// For plain arithmetic, which costs less than a call for each row would.
template <auto rule>
void inLanes(const Worked& first, const Worked& second, int count, Worked& result) {
  for (int i = 0; i < count; i += 2) {
    const auto [value, byFirst, bySecond] = rule(pairAt(&first.value[i]), pairAt(&second.value[i]));
    std::memcpy(&result.value[i], &value, sizeof value);
    std::memcpy(&result.slopes[0][i], &byFirst, sizeof value);
    std::memcpy(&result.slopes[1][i], &bySecond, sizeof value);
  }
}

using P = std::array<Pair, 3>;
constexpr Pair one{1, 1};

D power(double a, double b) {
  const double value = std::pow(a, b);
  if (a == 0) return {value, b == 0 ? 0 : b * std::pow(a, b - 1), 0};
  return {value, b * value / a, value * std::log(a)};
}

D exponential(double a, double /*unused*/) {
  const double value = std::exp(a);
  return {value, value};
}

D logistic(double a, double /*unused*/) {
  const double value = 1 / (1 + std::exp(-a));
  return {value, value / (1 + std::exp(a))};
}

D truth(bool holds) { return {holds ? 1.0 : 0.0}; }

constexpr auto operations = std::to_array<Operation>({
    {"+", 2, inLanes<[](Pair a, Pair b) { return P{a + b, one, one}; }>},
    {"-", 2, inLanes<[](Pair a, Pair b) { return P{a - b, one, -one}; }>},
    {"*", 2, inLanes<[](Pair a, Pair b) { return P{a * b, b, a}; }>},
    {"/", 2, inLanes<[](Pair a, Pair b) { return P{a / b, 1 / b, -(a / b) / b}; }>},
    {"^", 2, each<power>},
    {"pmin", 2, each<[](double a, double b) { return b < a ? D{b, 0, 1} : D{a, 1, 0}; }>},
    {"pmax", 2, each<[](double a, double b) { return b > a ? D{b, 0, 1} : D{a, 1, 0}; }>},
    {"<", 2, each<[](double a, double b) { return truth(a < b); }>},
    {">", 2, each<[](double a, double b) { return truth(a > b); }>},
    {"<=", 2, each<[](double a, double b) { return truth(a <= b); }>},
    {">=", 2, each<[](double a, double b) { return truth(a >= b); }>},
    {"when", 2, each<[](double a, double b) { return a != 0 ? D{b, 0, 1} : D{}; }>},
    {"unless", 2, each<[](double a, double b) { return a == 0 ? D{b, 0, 1} : D{}; }>},
    {"negative", 1, inLanes<[](Pair a, Pair) { return P{-a, -one}; }>},
    {"square", 1, inLanes<[](Pair a, Pair) { return P{a * a, 2 * a}; }>},
    {"exp", 1, each<exponential>},
    {"expm1", 1, each<[](double a, double) { return D{std::expm1(a), std::exp(a)}; }>},
    {"log", 1, each<[](double a, double) { return D{std::log(a), 1 / a}; }>},
    {"log2", 1, each<[](double a, double) { return D{std::log2(a), 1 / (a * ln2)}; }>},
    {"log10", 1, each<[](double a, double) { return D{std::log10(a), 1 / (a * ln10)}; }>},
    {"log1p", 1, each<[](double a, double) { return D{std::log1p(a), 1 / (1 + a)}; }>},
    {"sqrt", 1, each<[](double a, double) { return D{std::sqrt(a), 0.5 / std::sqrt(a)}; }>},
    {"abs", 1, each<[](double a, double) { return D{std::abs(a), std::copysign(1.0, a)}; }>},
    {"sin", 1, each<[](double a, double) { return D{std::sin(a), std::cos(a)}; }>},
    {"cos", 1, each<[](double a, double) { return D{std::cos(a), -std::sin(a)}; }>},
    {"tan", 1, each<[](double a, double) { return D{std::tan(a), std::pow(std::cos(a), -2)}; }>},
    {"asin", 1, each<[](double a, double) { return D{std::asin(a), 1 / std::sqrt(1 - a * a)}; }>},
    {"acos", 1, each<[](double a, double) { return D{std::acos(a), -1 / std::sqrt(1 - a * a)}; }>},
    {"atan", 1, each<[](double a, double) { return D{std::atan(a), 1 / (1 + a * a)}; }>},
    {"sinh", 1, each<[](double a, double) { return D{std::sinh(a), std::cosh(a)}; }>},
    {"cosh", 1, each<[](double a, double) { return D{std::cosh(a), std::sinh(a)}; }>},
    {"tanh", 1, each<[](double a, double) { return D{std::tanh(a), std::pow(std::cosh(a), -2)}; }>},
    {"asinh", 1, each<[](double a, double) { return D{std::asinh(a), 1 / std::hypot(a, 1)}; }>},
    {"atanh", 1, each<[](double a, double) { return D{std::atanh(a), 1 / (1 - a * a)}; }>},
    {"qlogis", 1,
     each<[](double a, double) { return D{std::log(a / (1 - a)), 1 / (a * (1 - a))}; }>},
    {"plogis", 1, each<logistic>},
    {"pnorm", 1, each<[](double a, double) { return D{upperNormal(-a), normalHeight(a)}; }>},
    {"dnorm", 1, each<[](double a, double) { return D{normalHeight(a), -a * normalHeight(a)}; }>},
});

}  // namespace

const Operation* operationNamed(std::string_view name) {
  const auto found = std::ranges::find(operations, name, &Operation::name);
  return found == operations.end() ? nullptr : &*found;
}

}  // namespace regression
