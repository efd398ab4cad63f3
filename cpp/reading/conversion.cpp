#include "reading/conversion.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "numeric/order.hpp"
#include "reading/collector.hpp"
#include "reading/labels.hpp"
#include "reading/text.hpp"
#include "table/recoding.hpp"

namespace regression {
namespace {

using namespace reading;

/// The values of the levels, by the convention that they prove together.
std::vector<double> valuesOfLevels(const Column& column, ColumnKind kind) {
  if (column.isLogical() && kind == ColumnKind::number) return {0, 1};
  Evidence evidence;
  for (const auto& level : column.levels()) evidence.observe(trimmed(level));
  const auto plans =
      plansFor({&evidence, 1}, {&column.name(), 1}, ',', {.kinds = {{column.name(), kind}}});
  Collector values(plans.front(), column.levels().size());
  for (const auto& level : column.levels()) {
    const auto cell = trimmed(level);
    collectRow({&values, 1}, {&cell, 1}, 0);
  }
  return std::move(values.numbers);
}

std::vector<double> valuesOf(const Column& column, ColumnKind kind) {
  std::vector<double> values(column.numbers().begin(), column.numbers().end());
  if (!column.isNumeric()) {
    const auto ofLevel = valuesOfLevels(column, kind);
    values.reserve(column.size());
    for (const auto code : column.codes()) {
      values.push_back(code == missingCode ? missingNumber : ofLevel[code]);
    }
  } else if (kind == ColumnKind::date) {
    for (double& value : values) value = dateOfNumber(value);
  }
  return values;
}

CodedText codedByValue(const Column& column) {
  std::vector<double> distinct = valuesAt(column.numbers(), orderOf(column.numbers()));
  distinct.erase(std::ranges::unique(distinct).begin(), distinct.end());
  return codedValues(column, completeRows(Rows(column.size()), {&column, 1}), distinct);
}

}  // namespace

std::optional<double> cellAsNumber(const std::string& text) {
  const Cell cell = interpret(trimmed(text));
  if (cell.type == CellType::missing) return missingNumber;
  if (cell.type != CellType::number) return std::nullopt;
  return cell.readings[std::isnan(cell.readings[decimalPoint]) ? decimalComma : decimalPoint];
}

std::optional<double> cellAsDate(const std::string& text, std::optional<DateOrder> order) {
  const Cell cell = interpret(trimmed(text));
  if (cell.type == CellType::missing) return missingNumber;
  if (cell.type != CellType::date) return std::nullopt;
  const auto [byDay, byMonth] = cell.readings;
  if (std::isnan(byDay)) return byMonth;
  if (std::isnan(byMonth) || byDay == byMonth) return byDay;
  if (!order) return std::nullopt;
  return order == DateOrder::dayFirst ? byDay : byMonth;
}

Column withKind(const Column& column, ColumnKind kind) {
  if (kind == column.kind()) return column;
  const std::string& name = column.name();
  if (kind == ColumnKind::number) return Column::ofNumbers(name, valuesOf(column, kind));
  if (kind == ColumnKind::date) return Column::ofDates(name, valuesOf(column, kind));
  CodedText text = column.isNumeric()
                       ? codedByValue(column)
                       : CodedText{{column.codes().begin(), column.codes().end()}, column.levels()};
  if (kind == ColumnKind::label) return Column::ofLabels(name, std::move(text));
  return column.isNumeric() ? Column::ofCategories(name, std::move(text))
                            : categoryColumn(name, std::move(text));
}

}  // namespace regression
