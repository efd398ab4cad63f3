#include "table/column.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <utility>

#include "messages/wording.hpp"
#include "numeric/range.hpp"
#include "table/recoding.hpp"

namespace regression {

Column::Column(std::string name, Cells cells) : name_(std::move(name)) {
  const Range range = rangeOf(cells.numbers);
  cells.extent = {range.min, range.max};
  cells.missingCount =
      range.missing + static_cast<int>(std::ranges::count(cells.text.codes, missingCode));
  cells_ = std::make_shared<const Cells>(std::move(cells));
}

Column Column::ofNumbers(std::string name, std::vector<double> numbers) {
  return {std::move(name), {.kind = ColumnKind::number, .numbers = std::move(numbers)}};
}

Column Column::ofDates(std::string name, std::vector<double> days) {
  return {std::move(name), {.kind = ColumnKind::date, .numbers = std::move(days)}};
}

Column Column::ofCategories(std::string name, CodedText text) {
  return {std::move(name), {.kind = ColumnKind::category, .text = std::move(text)}};
}

Column Column::ofLogicals(std::string name, std::vector<std::int32_t> codes) {
  return {std::move(name),
          {.kind = ColumnKind::category,
           .logical = true,
           .text = {std::move(codes), {"FALSE", "TRUE"}}}};
}

Column Column::ofLabels(std::string name, CodedText text) {
  return {std::move(name), {.kind = ColumnKind::label, .text = std::move(text)}};
}

Column Column::ofText(std::string name, CodedText text) {
  const auto isTruthValue = [](const auto& level) { return level == "TRUE" || level == "FALSE"; };
  if (!text.levels.empty() && std::ranges::all_of(text.levels, isTruthValue)) {
    for (auto& code : text.codes) {
      if (code != missingCode) code = text.levels[code] == "TRUE";
    }
    return ofLogicals(std::move(name), std::move(text.codes));
  }
  const auto present = std::ssize(text.codes) - std::ranges::count(text.codes, missingCode);
  if (present > 1 && present == std::ssize(text.levels)) {
    return ofLabels(std::move(name), std::move(text));
  }
  return ofCategories(std::move(name), withSortedLevels(std::move(text)));
}

Column Column::renamed(std::string name) const {
  Column column = *this;
  column.name_ = std::move(name);
  return column;
}

bool Column::isMissing(int row) const {
  return isNumeric() ? std::isnan(numbers()[row]) : codes()[row] == missingCode;
}

std::string Column::text(int row) const {
  if (isMissing(row)) return "";
  if (!isNumeric()) return levels()[codes()[row]];
  return kind() == ColumnKind::date ? dateText(numbers()[row]) : numberText(numbers()[row]);
}

CodedText withSortedLevels(CodedText text) {
  std::vector<int> order(text.levels.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, [&](int a, int b) { return text.levels[a] < text.levels[b]; });

  return withLevels(std::move(text), order);
}

std::string dateText(double days) {
  namespace chrono = std::chrono;
  constexpr double lastDay = 2932896;  // 9999-12-31
  if (!(std::abs(days) <= lastDay)) return numberText(days);

  const chrono::sys_time<chrono::milliseconds> moment{
      chrono::milliseconds{std::llround(days * 86'400'000)}};
  const auto midnight = chrono::floor<chrono::days>(moment);
  const chrono::year_month_day date{midnight};
  const chrono::hh_mm_ss time{moment - midnight};

  std::array<char, 40> buffer{};
  const int length = std::snprintf(
      buffer.data(), buffer.size(), "%04d-%02u-%02uT%02d:%02d:%02d.%03d", int{date.year()},
      unsigned{date.month()}, unsigned{date.day()}, static_cast<int>(time.hours().count()),
      static_cast<int>(time.minutes().count()), static_cast<int>(time.seconds().count()),
      static_cast<int>(time.subseconds().count()));
  const int unused = moment == midnight ? 13 : time.subseconds().count() == 0 ? 4 : 0;
  return {buffer.data(), static_cast<std::size_t>(length - unused)};
}

}  // namespace regression
