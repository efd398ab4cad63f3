#include "reading/conversion.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "messages/wording.hpp"
#include "reading/collector.hpp"
#include "reading/labels.hpp"
#include "reading/text.hpp"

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

/// Levels in rising order of value. Numbers that print alike share one.
CodedText codedValues(const Column& column) {
  std::vector<double> distinct(column.numbers().begin(), column.numbers().end());
  std::erase_if(distinct, [](double value) { return std::isnan(value); });
  std::ranges::sort(distinct);
  distinct.erase(std::ranges::unique(distinct).begin(), distinct.end());

  CodedText text;
  std::vector<std::int32_t> codeOfRank;
  for (const double value : distinct) {
    auto level = column.kind() == ColumnKind::date ? dateText(value) : numberText(value);
    if (text.levels.empty() || text.levels.back() != level) text.levels.push_back(std::move(level));
    codeOfRank.push_back(static_cast<std::int32_t>(text.levels.size()) - 1);
  }
  text.codes.reserve(column.size());
  for (const double value : column.numbers()) {
    const auto rank = std::ranges::lower_bound(distinct, value) - distinct.begin();
    text.codes.push_back(std::isnan(value) ? missingCode : codeOfRank[rank]);
  }
  return text;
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
                       ? codedValues(column)
                       : CodedText{{column.codes().begin(), column.codes().end()}, column.levels()};
  if (kind == ColumnKind::label) return Column::ofLabels(name, std::move(text));
  return column.isNumeric() ? Column::ofCategories(name, std::move(text))
                            : categoryColumn(name, std::move(text));
}

}  // namespace regression
