#include "data/typed_cells.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "messages/refusal.hpp"
#include "messages/wording.hpp"
#include "reading/conversion.hpp"
#include "table/plain_data.hpp"

namespace regression {
namespace {

using Texts = std::span<const std::string>;

std::optional<double> parsed(const std::string& text, ColumnKind kind) {
  return kind == ColumnKind::date ? cellAsDate(text) : cellAsNumber(text);
}

/// Whether the column has no values but those that are about to be replaced.
bool isOtherwiseEmpty(const Column& column, std::span<const int> rows) {
  const auto replaced =
      std::ranges::count_if(rows, [&](int row) { return !column.isMissing(row - 1); });
  return column.missingCount() + replaced >= column.size();
}

Column emptyColumnFor(const Column& column, Texts texts) {
  const auto allAre = [&](ColumnKind kind) {
    return std::ranges::all_of(texts, [&](auto& text) { return parsed(text, kind).has_value(); });
  };
  if (allAre(column.kind())) return column;
  const std::vector blanks(column.size(), missingNumber);
  if (allAre(ColumnKind::number)) return Column::ofNumbers(column.name(), blanks);
  if (allAre(ColumnKind::date)) return Column::ofDates(column.name(), blanks);
  return Column::ofCategories(column.name(), {std::vector(column.size(), missingCode)});
}

Column typedNumbers(const Column& column, std::span<const int> rows, Texts texts) {
  std::vector<double> numbers(column.numbers().begin(), column.numbers().end());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const auto value = parsed(texts[i], column.kind());
    if (!value) {
      refuse("badCell",
             concat({inQuotes(texts[i]), " in row ", std::to_string(rows[i]), " is not a ",
                     column.kind() == ColumnKind::date ? "date such as 2024-03-09" : "number",
                     ". To keep text in ", inQuotes(column.name()),
                     ", make the column a category first."}));
    }
    numbers[rows[i] - 1] = *value;
  }
  return withNumbers(column, std::move(numbers));
}

/// Without the levels that no row has. Categories go by value if all are numbers, else by text.
CodedText tidied(CodedText text, bool sorts) {
  std::vector<int> newCode(text.levels.size(), missingCode);
  for (const int code : text.codes) {
    if (code != missingCode) newCode[code] = 0;
  }
  const auto valueOf = [](const std::string& level) { return cellAsNumber(level).value_or(NAN); };
  const bool byValue = sorts && std::ranges::none_of(text.levels, [&](auto& level) {
                         return std::isnan(valueOf(level));
                       });
  std::multimap<double, int> order;
  for (int code = 0; code < std::ssize(newCode); ++code) {
    if (newCode[code] == 0)
      order.emplace_hint(order.end(), byValue ? valueOf(text.levels[code]) : 0, code);
  }
  std::vector<std::string> levels;
  for (const auto& [value, code] : order) {
    newCode[code] = static_cast<int>(levels.size());
    levels.push_back(std::move(text.levels[code]));
  }
  for (auto& code : text.codes) code = code == missingCode ? code : newCode[code];
  text.levels = std::move(levels);
  return sorts && !byValue ? withSortedLevels(std::move(text)) : text;
}

Column typedText(const Column& column, std::span<const int> rows, Texts texts) {
  CodedText text{{column.codes().begin(), column.codes().end()}, column.levels()};
  std::map<std::string, int> codeOf;  // Of the typed texts alone: a label column has many levels.
  for (const auto& typed : texts) codeOf.emplace(typed, missingCode);
  for (int code = 0; code < std::ssize(text.levels); ++code) {
    if (const auto found = codeOf.find(text.levels[code]); found != codeOf.end())
      found->second = code;
  }
  for (std::size_t i = 0; i < rows.size(); ++i) {
    int& code = codeOf[texts[i]];
    if (code == missingCode && !texts[i].empty() && texts[i] != "NA") {
      code = static_cast<int>(text.levels.size());
      text.levels.push_back(texts[i]);
    }
    text.codes[rows[i] - 1] = code;
  }
  if (column.isLogical() && text.levels.size() == 2) return withText(column, std::move(text));
  text = tidied(std::move(text), column.kind() == ColumnKind::category);
  return withText(column, std::move(text));
}

}  // namespace

Column withTypedCells(const Column& column, std::span<const int> rows, Texts texts) {
  const Column target =
      column.isNumeric() && isOtherwiseEmpty(column, rows) ? emptyColumnFor(column, texts) : column;
  return target.isNumeric() ? typedNumbers(target, rows, texts) : typedText(target, rows, texts);
}

Column withNumbers(const Column& column, std::vector<double> numbers) {
  return column.kind() == ColumnKind::date ? Column::ofDates(column.name(), std::move(numbers))
                                           : Column::ofNumbers(column.name(), std::move(numbers));
}

Column withText(const Column& column, CodedText text) {
  return codedColumn(column.name(), column.kind(), std::move(text));
}

}  // namespace regression
