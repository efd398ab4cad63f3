#include "formula/sample.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "formula/coding.hpp"
#include "formula/elementwise.hpp"
#include "formula/factors.hpp"
#include "formula/name_expression.hpp"
#include "formula/summaries.hpp"
#include "formula/variables.hpp"
#include "messages/wording.hpp"
#include "numeric/moments.hpp"

namespace regression {
namespace {

void dropUnusedVariables(Terms& terms) {
  std::map<int, int> newIndex;
  for (const auto& term : terms.terms) {
    for (const int variable : term) newIndex[variable];
  }
  std::vector<Expression> used;
  for (auto& [old, index] : newIndex) {
    index = static_cast<int>(used.size());
    used.push_back(std::move(terms.variables[old]));
  }
  terms.variables = std::move(used);
  for (auto& term : terms.terms) {
    for (int& variable : term) variable = newIndex[variable];
  }
}

void addColumns(std::span<const Expression> expressions, const Table& table,
                std::vector<Column>& columns) {
  for (const auto& expression : expressions) {
    for (const auto& name : namesIn(expression)) {
      if (!std::ranges::contains(columns, name, &Column::name))
        columns.push_back(table.column(name));
    }
  }
}

[[noreturn]] void refuseNoRows(const Table& table, Columns columns) {
  if (table.rowCount() == 0) refuse("noRows", "The data has no rows.");
  if (table.usedRows().size() == 0) refuse("noRows", "Every row is excluded or filtered out.");
  std::vector<std::string> gappy;
  for (const auto& column : columns) {
    if (column.missingCount() > 0) gappy.push_back(column.name());
  }
  refuse("noRows", concat({"No row is left to fit: each has a missing value in ",
                           listedInQuotes(gappy, "or"), "."}));
}

Predictor predictorOf(const Column& column, const Rows& all, const Rows& rows,
                      std::vector<Message>& warnings) {
  Predictor predictor{column.name(), column.kind(), column.isLogical()};
  if (column.isNumeric()) predictor.range = extentAt(column, rows);
  if (column.isNumeric() || column.isLogical()) {
    predictor.levels = column.levels();
    return predictor;
  }
  const auto counts = levelCounts(column, rows);
  const auto before = rows.size() == all.size() ? counts : levelCounts(column, all);
  std::vector<std::string> emptied;
  for (std::size_t code = 0; code < counts.size(); ++code) {
    if (before[code] > 0)
      (counts[code] > 0 ? predictor.levels : emptied).push_back(column.levels()[code]);
  }
  if (!emptied.empty()) {
    warnings.push_back(
        {"emptyLevel",
         concat({"Every row with ", listedInQuotes(emptied, "or"), " in ", inQuotes(column.name()),
                 " has a missing value, so ", "the model says nothing about ",
                 emptied.size() > 1 ? "those levels." : "that level."})});
  }
  return predictor;
}

/// A level of the response can be emptied just as a predictor's can.
void warnOfResponseLevels(const Table& table, Sample& sample) {
  for (const auto& name : namesIn(sample.design.response)) {
    const Column& column = table.column(name);
    if (column.isNumeric() || std::ranges::contains(sample.predictors, name, &Column::name))
      continue;
    predictorOf(column, table.usedRows(), sample.frame.rows, sample.warnings);
  }
}

/// Adds the response and the offsets, which share a scale.
void addResponse(const Terms& terms, Columns columns, const ResponseReader& read, Design& design,
                 Frame& frame) {
  const Expression& written = design.response = terms.response;
  frame.response = read(written, columns, frame.rows);
  const Extent extent = finiteExtent(*frame.response, frame.rows, written);
  double magnitude = std::max(-extent.min, extent.max);

  Expression total{.kind = Expression::Kind::chain};
  for (const auto& call : terms.offsets) {
    total.operands.push_back(*matchArguments(call, {"object"})[0]);
    total.labels.emplace_back("+");
    total.span = call.span;
  }
  if (!terms.offsets.empty()) {
    design.offsetText = displayText(total);
    design.offset = frozen(total, columns, frame.rows);
    frame.offset = evaluateNumbers(*design.offset, columns);
    const Extent offsets = finiteExtent(*frame.offset, frame.rows, total);
    magnitude = std::max({magnitude, -offsets.min, offsets.max});
  }
  design.responseExponent = scaleExponent(magnitude);
}

Column weightsOf(const std::string& name, Columns columns, const Rows& rows) {
  const Expression expression = nameExpression(name);
  Column weights = evaluateNumbers(expression, columns);
  const auto [least, greatest] = finiteExtent(weights, rows, expression);
  if (greatest > 1e250 || (greatest > 0 && greatest < 1e-250)) {
    refuse("notFinite", concat({"The weights in ", inQuotes(name),
                                " are too large or too small for a computer's numbers. Only their "
                                "ratios matter, so rescale them."}));
  }
  if (least < 0) {
    const Rows negative = rows.where([&](int row) { return weights.numbers()[row] < 0; });
    refuse("negativeWeight", concat({"A weight cannot be negative, and ", inQuotes(name), " is in ",
                                     listedRows(negative.numbers()), "."}));
  }
  return weights;
}

}  // namespace

Column numericResponse(const Expression& written, Columns columns, const Rows& rows) {
  const Column values = evaluate(frozen(factorSubject(written), columns, rows), columns);
  if (isFactorCall(unwrapped(written)) || !(values.isNumeric() || values.isLogical())) {
    refuse("badResponse",
           concat({"The response ", inQuotes(displayText(written)), " is a category, and this ",
                   "method needs numbers. Choose a numeric column as the response, or logistic or "
                   "multinomial regression as the method."}),
           written.span);
  }
  return asNumbers(values);
}

Sample sampleOf(const Table& table, std::string_view formula, const SampleOptions& options) {
  return sampleOf(table, formula, termsOf(formula, table), options);
}

Sample sampleOf(const Table& table, std::string_view formula, Terms terms,
                const SampleOptions& options) {
  const auto& weights = options.weights;
  // As in R, y ~ a + b - b keeps to the rows that have b. What is taken from a dot was never
  // wanted.
  const auto mentioned = terms.usesDot ? std::vector<Expression>() : terms.variables;
  dropUnusedVariables(terms);
  Sample sample{.warnings = std::move(terms.warnings), .formula = std::string(formula)};
  Design& design = sample.design;
  Frame& frame = sample.frame;

  addColumns(terms.variables, table, sample.predictors);
  addColumns(terms.offsets, table, sample.predictors);
  std::vector<Column> columns = sample.predictors;
  addColumns({&terms.response, 1}, table, columns);
  addColumns(mentioned, table, columns);
  if (weights) columns.push_back(table.column(*weights));
  for (const auto& name : options.alsoComplete) columns.push_back(table.column(name));

  const Rows& all = table.usedRows();
  frame.rows = completeRows(all, columns);
  if (frame.rows.size() == 0) refuseNoRows(table, columns);
  sample.droppedRows = otherRows(all, frame.rows);

  addResponse(terms, columns, options.response, design, frame);
  if (weights) frame.weights = weightsOf(*weights, columns, frame.rows);
  for (const auto& column : sample.predictors) {
    design.predictors.push_back(predictorOf(column, all, frame.rows, sample.warnings));
  }
  if (sample.droppedRows.size() > 0) warnOfResponseLevels(table, sample);
  std::vector<std::vector<DesignColumn>> numericColumns;
  numericColumns.reserve(terms.variables.size());
  for (const auto& variable : terms.variables) {
    numericColumns.push_back(addVariable(variable, columns, design, frame));
  }
  design.terms = std::move(terms.terms);
  design.intercept = terms.intercept;
  design.columns = designColumns(design, numericColumns, options.contrasts);
  return sample;
}

}  // namespace regression
