#include "formula/frame.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "formula/name_expression.hpp"
#include "messages/wording.hpp"
#include "numeric/moments.hpp"
#include "reading/conversion.hpp"
#include "table/recoding.hpp"

namespace regression {
namespace {

/// Matches no row, as a missing value's code would.
constexpr int absentCode = -2;

bool calls(const Expression& expression, std::string_view prefix) {
  return (expression.kind == Expression::Kind::call && expression.text.starts_with(prefix)) ||
         std::ranges::any_of(expression.operands,
                             [&](auto& inner) { return calls(inner, prefix); });
}

[[noreturn]] void refuseLevel(std::string_view name, std::string_view level,
                              std::span<const std::string> known) {
  refuse("unseenLevel",
         concat({"The model cannot predict for ", inQuotes(level), " in ", inQuotes(name),
                 ", because no fitted row has that level. It knows ", listedInQuotes(known), "."}));
}

void checkLevels(std::string_view name, const Column& categories, const Rows& rows,
                 const std::vector<std::string>& known) {
  const auto counts = levelCounts(categories, rows);
  for (std::size_t code = 0; code < counts.size(); ++code) {
    const std::string& level = categories.levels()[code];
    if (counts[code] > 0 && !std::ranges::contains(known, level)) refuseLevel(name, level, known);
  }
}

Column asDates(const Column& text) {
  for (const auto& cell : text.levels()) {
    if (cellAsDate(cell)) continue;
    refuse("notNumeric", concat({inQuotes(text.name()), " must be a date, such as 2024-03-09, not ",
                                 inQuotes(cell), "."}));
  }
  return withKind(text, ColumnKind::date);
}

/// The new data's column for a predictor, in the kind that the model was fitted to.
Column conformed(const Predictor& predictor, const Table& table) {
  const Column* column = table.find(predictor.name);
  if (!column && table.rowCount() == 0) return Column::ofNumbers(predictor.name, {});
  if (!column) {
    refuse("unknownColumn",
           concat({"The model needs a value of ", inQuotes(predictor.name), " in each new row."}));
  }
  const Rows present = completeRows(Rows(table.rowCount()), {column, 1});
  if (!predictor.levels.empty()) {
    const Expression name = nameExpression(predictor.name);
    const Column categories = asCategories(*column, present, name);
    checkLevels(predictor.name, categories, present, predictor.levels);
    return categories.renamed(predictor.name);
  }
  if (column->isNumeric() || column->isLogical()) return *column;
  if (predictor.kind == ColumnKind::date) return asDates(*column);
  if (present.size() == 0) return withKind(*column, ColumnKind::number);
  refuse("notNumeric", concat({inQuotes(predictor.name), " must be a number, not ",
                               inQuotes(column->text(present[0])), "."}));
}

}  // namespace

Column asCategories(const Column& values, const Rows& rows, const Expression& name) {
  if (!values.isNumeric()) return values;
  const Rows present =
      values.size() == 1 ? Rows(!values.isMissing(0)) : completeRows(rows, {&values, 1});
  const auto distinct = distinctValues(numbersAt(values, present), mostCoefficients);
  if (distinct.size() > mostCoefficients) {
    refuseCoefficientCount(inQuotes(displayText(name)) + " has too many values to be a category");
  }
  return Column::ofCategories("", codedValues(values, present, distinct));
}

FactorValues factorValues(const Factor& factor, const Column& categories) {
  std::map<std::string_view, int> positionOf;
  for (const auto& level : factor.levels) positionOf.emplace(level, positionOf.size());
  FactorValues values{categories, std::vector(factor.levels.size(), absentCode)};
  for (int code = 0; const auto& level : categories.levels()) {
    if (const auto found = positionOf.find(level); found != positionOf.end()) {
      values.codeOfLevel[found->second] = code;
    }
    ++code;
  }
  return values;
}

std::vector<int> levelsAt(const FactorValues& values, const Rows& rows) {
  std::vector<int> levelOfCode(values.column.levels().size(), -1);
  for (int level = 0; const int code : values.codeOfLevel) {
    if (code != absentCode) levelOfCode[code] = level;
    ++level;
  }
  std::vector<int> levels(rows.size());
  const auto codes = values.column.codes();
  const int step = codes.size() == 1 ? 0 : 1;
  for (int i = 0; int& level : levels) {
    const int code = codes[step * rows[i++]];
    level = code == missingCode ? -1 : levelOfCode[code];
  }
  return levels;
}

Frame frameOf(const Design& design, Columns columns, const Rows& rows) {
  Frame frame{.rows = rows};
  for (const auto& source : design.sources) {
    frame.sources.push_back(evaluateNumbers(source.expression, columns));
  }
  for (const auto& factor : design.factors) {
    const Column values = evaluate(factor.expression, columns);
    frame.factors.push_back(factorValues(factor, asCategories(values, rows, factor.expression)));
  }
  if (design.offset) frame.offset = evaluateNumbers(*design.offset, columns);
  return frame;
}

std::vector<Column> predictionColumns(const Design& design, const Table& table) {
  std::vector<Column> columns;
  columns.reserve(design.predictors.size());
  for (const auto& predictor : design.predictors) columns.push_back(conformed(predictor, table));
  return columns;
}

Frame predictionFrame(const Design& design, Columns columns, int rowCount) {
  Frame frame = frameOf(design, columns, completeRows(Rows(rowCount), columns));
  for (std::size_t s = 0; s < design.sources.size(); ++s) {
    finiteExtent(frame.sources[s], frame.rows, design.sources[s].expression);
  }
  for (std::size_t f = 0; f < design.factors.size(); ++f) {
    const auto& [expression, levels] = design.factors[f];
    finiteExtent(frame.factors[f].column, frame.rows, expression);
    checkLevels(displayText(expression), frame.factors[f].column, frame.rows, levels);
  }
  if (frame.offset) finiteExtent(*frame.offset, frame.rows, *design.offset);
  return frame;
}

Extent finiteExtent(const Column& values, const Rows& rows, const Expression& expression) {
  Extent extent;
  if (values.isNumeric()) {
    extent = extentAt(values, rows);
    if (extent.min > -INFINITY && extent.max < INFINITY) return extent;
  } else if (values.missingCount() == 0) {
    return extent;
  }
  const Rows faulty = rows.where([&](int row) {
    const int cell = cellOf(values, row);
    return values.isNumeric() ? !std::isfinite(values.numbers()[cell]) : values.isMissing(cell);
  });
  if (faulty.size() == 0) return extent;
  const char* const cause = calls(expression, "log") ? " A logarithm needs values above zero."
                            : calls(expression, "sqrt")
                                ? " A square root needs values of zero or more."
                                : "";
  refuse("notFinite",
         concat({inQuotes(displayText(expression)), " is not a finite number in ",
                 listedRows(faulty.numbers()), ".", cause,
                 " Change the formula, or leave those rows out."}),
         expression.span);
}

}  // namespace regression
