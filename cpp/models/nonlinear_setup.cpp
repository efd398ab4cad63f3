#include "models/nonlinear_setup.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "formula/curve_formula.hpp"
#include "formula/name_expression.hpp"
#include "messages/wording.hpp"
#include "models/curved.hpp"
#include "numeric/moments.hpp"

namespace regression {
namespace {

void checkNames(const CurveFormula& formula, const Table& table) {
  if (formula.parameters.empty()) {
    refuse("noParameters",
           "A nonlinear formula is arithmetic with parameters of your own, such as "
           "y ~ a * exp(b * x). Any name that is not a column is a parameter.");
  }
  if (!formula.columns.empty()) return;
  std::string message = concat(
      {"The curve uses no column, only the parameters ", listedInQuotes(formula.parameters), "."});
  for (const auto& name : formula.parameters) {
    if (const auto nearest = nearestName(name, table.names()); nearest && name.size() > 1) {
      message += concat({" Did you mean ", inQuotes(*nearest), " by ", inQuotes(name), "?"});
    }
  }
  refuse("unknownColumn", message, formula.curve.span);
}

void checkSize(int n, int p, int inputs) {
  if (n <= p) {
    refuse("tooFewRows",
           concat({"The curve has ", counted(p, "parameter"), " and only ",
                   counted(n, "usable row"), ". It needs more rows than parameters."}));
  }
  if (static_cast<double>(n) * std::max(p, inputs / 2) > 1e7) {
    refuse("limit", "A nonlinear fit is limited to rows × parameters of 10 million.");
  }
}

/// Each column is a term of its own, which gives the rows, the levels and the ranges.
Sample sampleFor(const CurveFormula& formula, const Table& table, const std::string& text,
                 const FitOptions& options) {
  Terms terms{.response = formula.response};
  for (const auto& name : formula.columns) {
    terms.terms.push_back({static_cast<int>(terms.variables.size())});
    terms.variables.push_back(nameExpression(name));
  }
  Sample sample = sampleOf(table, text, std::move(terms), {.weights = options.weights});
  sample.design.columns.clear();
  for (auto& variable : sample.design.variables) {
    if (!variable.factor) markAsSmooth(variable);
  }
  return sample;
}

Vector startOf(const CurveProblem& problem, const NamedNumbers& given,
               std::vector<Message>& warnings) {
  const auto& names = problem.tape->parameters();
  std::vector<double> values;  // The named parameters come first, in their order.
  for (const auto& [name, value] : given) {
    if (!std::isfinite(value)) {
      refuse("invalidOption",
             concat({"The start of ", inQuotes(name), " must be a finite number."}));
    }
    if (std::ranges::contains(names, name)) {
      values.push_back(value);
    } else {
      warnings.push_back({"unusedStart", concat({inQuotes(name), " has a starting value, and is ",
                                                 "not in the formula."})});
    }
  }
  Vector start = values.size() < names.size() ? automaticStart(problem) : Vector(names.size());
  std::ranges::copy(values, start.data());
  return start;
}

std::vector<StartValue> described(CurveProblem problem, const Vector& start) {
  const int n = problem.response.size();
  problem.rootWeights.setOnes();
  const Matrix slopes = problem.linearised(start);
  const double move = 4 * standardDeviation(spanOf(problem.response)) * std::sqrt(n);
  std::vector<StartValue> values;
  for (int k = 0; k < start.size(); ++k) {
    const double reach = move / lengthOf({slopes.col(k).data(), static_cast<std::size_t>(n)});
    values.push_back({problem.tape->parameters()[k], start[k],
                      std::isnormal(reach) ? reach : 1 + std::abs(start[k])});
  }
  return values;
}

}  // namespace

Matrix ParametricCurve::inputsOf(const Frame& frame) const {
  Matrix inputs(frame.rows.size(), tape.inputs().size());
  for (int k = 0; k < inputs.cols(); ++k) {
    std::ranges::copy(numbersAt(frame.sources[firstInput_ + k], frame.rows), inputs.col(k).data());
  }
  return inputs;
}

FittedFunction::Values ParametricCurve::at(const Frame& frame, bool withErrors) const {
  const Matrix run = tape.run(parameters, inputsOf(frame));
  Values values;
  Vector slopes(parameters.size());
  for (int i = 0; i < run.rows(); ++i) {
    const double value = run(i, slopes.size());
    values.estimate.push_back(std::isfinite(value) ? value : NAN);
    if (!withErrors) continue;
    for (int k = 0; k < slopes.size(); ++k) slopes[k] = run(i, k);
    const bool hasError = std::isfinite(value + sigma);
    // A curve that is not yet fitted has no sigma, and no triangle either.
    if (hasError) slopes = triangle.forward(std::move(slopes));
    values.stdError.push_back(hasError ? sigma * lengthOf(spanOf(slopes)) : NAN);
  }
  return values;
}

NonlinearSetup::NonlinearSetup(const Table& table, const std::string& formula,
                               const FitOptions& options) {
  const NamedNumbers given = options.start.value_or(NamedNumbers());
  std::vector<std::string> named;
  for (const auto& entry : given) named.push_back(entry.first);
  const CurveFormula read = readCurve(formula, table, named);
  checkNames(read, table);
  sample = sampleFor(read, table, formula, options);
  Frame& frame = sample.frame;
  curve =
      std::make_shared<ParametricCurve>(Tape(read.curve, read.parameters), frame.sources.size());
  checkSize(weightedCount(frame), std::ssize(read.parameters), std::ssize(curve->tape.inputs()));
  for (const auto& input : curve->tape.inputs()) {
    addSource(input, sample.design, frame, sample.predictors);
  }

  const int n = frame.rows.size();
  problem = {&curve->tape, curve->inputsOf(frame), Vector(n), Vector(n)};
  for (int i = 0; i < n; ++i) {
    problem.response[i] = frame.responseAt(i);
    problem.rootWeights[i] = std::sqrt(frame.weightAt(i));
  }
  curve->parameters = startOf(problem, given, fit.warnings);
  auto own = std::make_shared<NonlinearParticulars>();
  own->start = described(problem.thinned(500), curve->parameters);
  fit.estimate = {.design = std::move(sample.design), .level = options.level, .function = curve};
  fit.particulars = std::move(own);
}

}  // namespace regression
