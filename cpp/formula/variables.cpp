#include "formula/variables.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "formula/bases.hpp"
#include "formula/factors.hpp"
#include "formula/summaries.hpp"
#include "numeric/moments.hpp"

namespace regression {
namespace {

using Kind = Expression::Kind;
using Pieces = std::vector<Piece>;

/// Past this total degree, a product is computed in double like any other arithmetic.
constexpr int highestExactDegree = 50;

/// The degree of a product of whole powers, which can be formed in extended precision; else 1.
double degreeOf(const Expression& wrapped) {
  const Expression& expression = unwrapped(wrapped);
  const auto& operands = expression.operands;
  if (expression.isChainOf({"^"}) && operands[1].kind == Kind::number && operands[1].value > 1 &&
      operands[1].value == std::floor(operands[1].value)) {
    return degreeOf(operands[0]) * operands[1].value;
  }
  if (!expression.isChainOf({"*"})) return 1;
  double degree = 0;
  for (const auto& operand : operands) degree += degreeOf(operand);
  return degree;
}

class VariableBuilder {
 public:
  VariableBuilder(const Expression& written, Columns columns, Design& design, Frame& frame)
      : written_(written), columns_(columns), design_(design), frame_(frame) {}

  std::vector<DesignColumn> build(Variable& variable) {
    const Expression& expression = unwrapped(variable.expression);
    if (expression.isCall("poly")) return polynomial(polynomialCall(expression));
    if (expression.isCall("ns") || expression.isCall("bs")) {
      const Expression& x = splineArgument(expression);
      const int source = sourceOf(x);
      return basis({source, splineOf(expression, valuesOf(source), columns_, frame_.rows)},
                   PartForm::spline, splineArgument(unwrapped(written_)));
    }
    if (degreeOf(expression) > 1) return {{"", powers(expression, 1), {wholePart()}}};

    const Expression& subject = factorSubject(expression);
    const Column values = evaluate(subject, columns_);
    if (values.isNumeric() && !isFactorCall(expression)) {
      return {{"", {{.owner = addSource(subject, values)}}, {wholePart()}}};
    }
    finiteExtent(values, frame_.rows, factorSubject(written_));
    const Column categories = asCategories(values, frame_.rows, subject);
    variable.factor = design_.factors.size();
    design_.factors.push_back(factorOf(expression, categories, frame_.rows));
    frame_.factors.push_back(factorValues(design_.factors.back(), categories));
    return {};
  }

 private:
  [[nodiscard]] std::vector<double> valuesOf(int source) const {
    return numbersAt(frame_.sources[source], frame_.rows);
  }

  /// A bare column's range is already known, which saves a pass over the rows.
  [[nodiscard]] Extent extentOf(const Expression& expression, const Column& values) const {
    const auto known = std::ranges::find(design_.predictors, expression.text, &Predictor::name);
    const bool isColumn = expression.kind == Kind::name && known != design_.predictors.end();
    if (isColumn && std::isfinite(known->range.max - known->range.min)) return known->range;
    return finiteExtent(values, frame_.rows, written_);
  }

  /// A source is shared by all the variables that use it, since its rounding is.
  int addSource(const Expression& expression, const Column& values) {
    const auto isSame = [&](const Source& source) { return source.expression == expression; };
    const auto found = std::ranges::find_if(design_.sources, isSame);
    if (found != design_.sources.end()) return static_cast<int>(found - design_.sources.begin());
    const Extent extent = extentOf(expression, values);
    design_.sources.push_back({expression, scaleExponent(std::max(-extent.min, extent.max))});
    frame_.sources.push_back(values);
    return static_cast<int>(design_.sources.size()) - 1;
  }

  int sourceOf(const Expression& expression) {
    return addSource(unwrapped(expression), evaluateNumbers(expression, columns_));
  }

  Pieces powers(const Expression& wrapped, int power) {
    const Expression& expression = unwrapped(wrapped);
    const double degree = degreeOf(expression);
    if (degree == 1 || degree * power > highestExactDegree) {
      return {{.owner = sourceOf(expression), .which = power}};
    }
    const auto& operands = expression.operands;
    if (expression.isChainOf({"^"})) {
      return powers(operands[0], power * static_cast<int>(operands[1].value));
    }
    Pieces pieces;
    for (const auto& operand : operands) pieces.append_range(powers(operand, power));
    return pieces;
  }

  [[nodiscard]] Part wholePart() const {
    const Expression& expression = unwrapped(written_);
    if (expression.isChainOf({"^"})) {
      return {PartForm::power, displayText(expression.operands[0]),
              displayText(expression.operands[1])};
    }
    return {PartForm::value, displayText(expression)};
  }

  std::vector<DesignColumn> polynomial(const PolynomialCall& call) {
    const Expression& subject = *matchArguments(unwrapped(written_), {"x", "degree", "raw"})[0];
    if (!call.raw) {
      const int source = sourceOf(call.x);
      return basis({source, polynomialOf(call, valuesOf(source))}, PartForm::polynomial, subject);
    }
    const Pieces first = powers(call.x, 1);
    std::vector<DesignColumn> columns;
    for (int power = 1; power <= call.degree; ++power) {
      Pieces pieces = first;
      for (auto& piece : pieces) piece.which *= power;
      const PartForm form = power > 1 ? PartForm::power : PartForm::value;
      columns.push_back({std::to_string(power),
                         pieces,
                         {{form, displayText(subject), power > 1 ? std::to_string(power) : ""}}});
    }
    return columns;
  }

  std::vector<DesignColumn> basis(Basis added, PartForm form, const Expression& subject) {
    const auto owner = static_cast<int>(design_.bases.size());
    const int size = std::visit([](const auto& all) { return all.size(); }, added.functions);
    design_.bases.push_back(std::move(added));
    std::vector<DesignColumn> columns;
    for (int k = 0; k < size; ++k) {
      const std::string number = std::to_string(k + 1);
      columns.push_back(
          {number, {{Piece::Kind::basis, owner, k}}, {{form, displayText(subject), number}}});
    }
    return columns;
  }

  const Expression& written_;
  Columns columns_;
  Design& design_;
  Frame& frame_;
};

}  // namespace

std::vector<DesignColumn> addVariable(const Expression& written, Columns columns, Design& design,
                                      Frame& frame) {
  Variable variable{.name = deparse(written),
                    .subject = displayText(factorSubject(written)),
                    .expression = frozen(written, columns, frame.rows)};
  auto own = VariableBuilder(written, columns, design, frame).build(variable);
  for (auto& column : own) column.name = variable.name + (own.size() > 1 ? column.name : "");
  for (const auto& name : namesIn(variable.expression)) {
    const auto found = std::ranges::find(design.predictors, name, &Predictor::name);
    if (found == design.predictors.end()) continue;
    variable.predictors.push_back(static_cast<int>(found - design.predictors.begin()));
  }
  design.variables.push_back(std::move(variable));
  return own;
}

}  // namespace regression
