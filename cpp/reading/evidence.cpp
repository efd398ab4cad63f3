#include "reading/evidence.hpp"

#include <cmath>
#include <optional>

#include "reading/records.hpp"
#include "reading/text.hpp"

namespace regression::reading {
namespace {

void vote(Votes& votes, const Cell& cell, std::string_view text, int times) {
  const auto [first, second] = cell.readings;
  votes.cells += times;
  if (std::isnan(first) || std::isnan(second)) {
    votes.proofs[std::isnan(first)] += times;
  } else if (first != second) {
    votes.unclear[cell.type == CellType::number && std::abs(second) < std::abs(first)] += times;
    if (votes.example.empty()) votes.example = text;
  }
}

/// From 1954 to 2064 as a serial number, or any likely year packed with its month and day.
bool isDayCode(double number) {
  return (number >= 20'000 && number < 60'000) ||
         (number > 18e6 && number < 22e6 && !std::isnan(dateOfNumber(number)));
}

bool namesDates(std::string_view name) {
  const std::string lower = folded(name);
  return isAmong(lower, "|date|day|datum|fecha|dob|datetime|") || lower.starts_with("date ") ||
         lower.starts_with("date_") || lower.ends_with(" date") || lower.ends_with("_date") ||
         name.ends_with("Date");
}

/// One slip in three cells, or a fifth of many, leaves a column numeric.
bool areSlips(int others, int values) {
  return values > 0 && (4 * others <= values || (others == 1 && values > 1));
}

Plan kindFor(const Evidence& column, std::string_view name) {
  const int numbers = column.numbers.cells;
  const int dates = column.dates.cells;
  if (numbers + dates + column.words + column.placeholders == 0) return {ColumnKind::number};
  if (dates > numbers) {
    const int others = column.words + numbers;
    const bool seasons = column.monthsOnly > 0 && others > 0;
    return {!seasons && dates > others ? ColumnKind::date : ColumnKind::category};
  }
  const int others = column.words + dates;
  if (numbers > 0 && column.dayCodes == numbers && areSlips(others, numbers) && namesDates(name)) {
    return {.kind = ColumnKind::date, .dayCodes = true};
  }
  if (areSlips(others, numbers)) return {ColumnKind::number};
  if (numbers < others || numbers < 2) return {ColumnKind::category};
  const auto& proofs = column.numbers.proofs;
  const bool measured = proofs[0] + proofs[1] + column.hundreds > 0;
  return {.kind = measured ? ColumnKind::number : ColumnKind::category, .mixed = true};
}

std::optional<Convention> majority(std::array<int, 2> proofs) {
  if (proofs[0] + proofs[1] == 0) return std::nullopt;
  return proofs[1] > proofs[0] ? decimalComma : decimalPoint;
}

std::optional<Convention> unanimous(std::array<int, 2> proofs) {
  return proofs[0] > 0 && proofs[1] > 0 ? std::nullopt : majority(proofs);
}

void settleMark(Plan& plan, const Evidence& column, std::array<int, 2> fileProofs, char separator,
                const ReadOptions& options) {
  const auto [points, commas] = column.numbers.unclear;
  // A workbook's numbers come with a point, whatever its cells of text may use.
  if (separator == cellSeparator && points + column.numbers.proofs[decimalPoint] > 0) return;
  auto proven = majority(column.numbers.proofs);
  if (!proven) proven = unanimous(fileProofs);
  if (proven) {
    plan.convention = *proven;
  } else if (commas > 0) {
    plan.conventionInDoubt = true;
    plan.convention = separator == ';' ? decimalComma : decimalPoint;
  } else if (points > 0 && separator != ',') {
    plan.conventionInDoubt = separator == ';' || column.hundreds > 0;
    plan.convention = column.hundreds > 0 ? decimalComma : decimalPoint;
  }
  if (options.decimal) plan.convention = options.decimal == "," ? decimalComma : decimalPoint;
}

void settleOrder(Plan& plan, const Votes& dates, std::array<int, 2> fileProofs,
                 const ReadOptions& options) {
  if (const auto own = unanimous(dates.proofs)) {
    plan.convention = *own;
    return;
  }
  const auto likely = majority(dates.proofs);
  const auto others = likely ? std::nullopt : unanimous(fileProofs);
  plan.conventionInDoubt = !others && dates.unclear[0] > 0;
  plan.convention = likely.value_or(others.value_or(dayFirst));
  if (options.dateOrder) {
    plan.convention = options.dateOrder == DateOrder::monthFirst ? monthFirst : dayFirst;
  }
}

}  // namespace

Cell Evidence::observe(std::string_view text, int times) {
  Cell cell = interpret(text);
  if (unit.empty()) unit = cell.unit;
  if (!cell.unit.empty() && cell.unit != unit) cell = {};
  if (cell.type == CellType::number) {
    vote(numbers, cell, text, times);
    const double size = std::abs(cell.readings[0]);
    if (cell.readings[0] == cell.readings[1] && size >= 100 && size < 1000) hundreds += times;
    if (isDayCode(cell.readings[0])) dayCodes += times;
    if (cell.bracketed) bracketed += times;
  } else if (cell.type == CellType::date) {
    vote(dates, cell, text, times);
    if (cell.monthOnly) monthsOnly += times;
  } else if (cell.type != CellType::missing) {
    (cell.type == CellType::text ? words : placeholders) += times;
  }
  return cell;
}

std::vector<Plan> plansFor(std::span<const Evidence> columns, std::span<const std::string> names,
                           char separator, const ReadOptions& options) {
  std::vector<Plan> plans;
  std::array<int, 2> marks{};
  std::array<int, 2> orders{};
  for (std::size_t j = 0; j < columns.size(); ++j) {
    Plan& plan = plans.emplace_back(kindFor(columns[j], names[j]));
    if (const auto forced = options.kinds.find(names[j]); forced != options.kinds.end()) {
      plan.kind = forced->second;
    }
    const bool isDate = plan.kind == ColumnKind::date;
    const auto proven = majority((isDate ? columns[j].dates : columns[j].numbers).proofs);
    if (proven && plan.isNumeric()) ++(isDate ? orders : marks)[*proven];
  }
  for (std::size_t j = 0; j < columns.size(); ++j) {
    if (plans[j].kind == ColumnKind::number) {
      settleMark(plans[j], columns[j], marks, separator, options);
    } else if (plans[j].kind == ColumnKind::date) {
      settleOrder(plans[j], columns[j].dates, orders, options);
    }
  }
  return plans;
}

}  // namespace regression::reading
