#include "data/typed_cells.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "messages/refusal.hpp"
#include "messages/wording.hpp"
#include "numeric/order.hpp"
#include "reading/conversion.hpp"
#include "reading/text.hpp"
#include "table/plain_data.hpp"
#include "table/recoding.hpp"

namespace regression {
namespace {

using Texts = std::span<const std::string>;

std::optional<double> parsed(const std::string& text, ColumnKind kind) {
  return kind == ColumnKind::date ? cellAsDate(text) : cellAsNumber(text);
}

/// Whether the column has no values but those that are about to be replaced.
bool isOtherwiseEmpty(const Column& column, std::span<const int> rows) {
  if (column.missingCount() + std::ssize(rows) < column.size()) return false;
  std::vector<bool> replaced(column.size());
  for (const int row : rows) replaced[row - 1] = true;
  for (int row = 0; row < column.size(); ++row) {
    if (!replaced[row] && !column.isMissing(row)) return false;
  }
  return true;
}

/// A category of words is one by the accident of its text, perhaps a slip such as "1o" for 10. A
/// category that is empty or made of numbers is one by choice.
bool takesKindFromText(const Column& column) {
  const auto isWord = [](const std::string& level) { return !cellAsNumber(level); };
  return column.isNumeric() ||
         (column.kind() == ColumnKind::category && std::ranges::any_of(column.levels(), isWord));
}

Column emptyColumnFor(const Column& column, Texts texts) {
  const auto allAre = [&](ColumnKind kind) {
    return std::ranges::all_of(texts, [&](auto& text) { return parsed(text, kind).has_value(); });
  };
  if (column.isNumeric() && allAre(column.kind())) return column;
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
  std::vector<double> keys(text.levels.size(), NAN);
  for (const int code : text.codes) {
    if (code != missingCode) keys[code] = 0;
  }
  text = withLevels(std::move(text), orderOf(keys));
  if (!sorts) return text;
  std::vector<double> values;
  for (const auto& level : text.levels) {
    values.push_back(cellAsNumber(level).value_or(NAN));
    if (std::isnan(values.back())) return withSortedLevels(std::move(text));
  }
  return withLevels(std::move(text), orderOf(values));
}

Column typedText(const Column& column, std::span<const int> rows, Texts texts) {
  CodedText text{{column.codes().begin(), column.codes().end()}, column.levels()};
  std::map<std::string, int> codeOf;  // Of the typed texts alone: a label column has many levels.
  for (const auto& typed : texts) codeOf.emplace(typed, missingCode);
  for (int code = 0; code < std::ssize(text.levels); ++code) {
    const auto found = codeOf.find(text.levels[code]);
    if (found != codeOf.end()) found->second = code;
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

Column withTypedCells(const Column& column, std::span<const int> rows, Texts typed) {
  std::vector<std::string> texts;
  for (const auto& text : typed) texts.emplace_back(reading::trimmed(text));
  const bool startsAfresh = isOtherwiseEmpty(column, rows) && takesKindFromText(column);
  const Column target = startsAfresh ? emptyColumnFor(column, texts) : column;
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
