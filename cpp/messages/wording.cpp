#include "messages/wording.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <vector>

namespace regression {
namespace {

constexpr std::size_t longestList = 20;
constexpr std::size_t longestQuotation = 120;

/// Lists the first few of `count` items, without making the text of the others.
template <class TextOf>
std::string listOf(std::size_t count, std::string_view conjunction, TextOf textOf) {
  const std::size_t shown = std::min(count, longestList);
  std::string list;
  for (std::size_t i = 0; i < shown; ++i) {
    if (i > 0) list += i + 1 == count ? concat({" ", conjunction, " "}) : ", ";
    list += textOf(i);
  }
  if (shown == count) return list;
  return concat({list, " ", conjunction, " ", counted(count - shown, "other")});
}

/// In lower case and without separators, so that "life_exp" finds "Life Exp".
std::string folded(std::string_view name) {
  std::string letters;
  for (const char c : name.substr(0, longestQuotation)) {
    if (c != ' ' && c != '.' && c != '_') letters += static_cast<char>(std::tolower(c & 0xFF));
  }
  return letters;
}

/// Insertions, deletions, substitutions and swaps of neighbours that turn `a` into `b`.
std::size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::ranges::generate(row, [j = std::size_t{0}]() mutable { return j++; });
  auto above = row;
  auto twoAbove = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    twoAbove.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] != b[j - 1])});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], twoAbove[j - 2] + 1);
      }
    }
  }
  return row.back();
}

/// Whether `brief` starts as `full` does and keeps some of its letters, as "wt" does of "weight".
bool abbreviates(std::string_view brief, std::string_view full) {
  if (brief.size() < 2 || !full.starts_with(brief.front())) return false;
  std::size_t matched = 0;
  for (const char c : full) matched += matched < brief.size() && brief[matched] == c;
  return matched == brief.size();
}

}  // namespace

std::string concat(std::initializer_list<std::string_view> pieces) {
  std::string whole;
  for (const auto piece : pieces) whole += piece;
  return whole;
}

std::string joined(std::span<const std::string> pieces, std::string_view separator) {
  std::string whole;
  for (const auto& piece : pieces) {
    if (&piece != pieces.data()) whole += separator;
    whole += piece;
  }
  return whole;
}

std::string inQuotes(std::string_view text) {
  if (text.size() <= longestQuotation) return concat({"“", text, "”"});
  std::size_t end = longestQuotation;
  while (end > 0 && (text[end] & 0xC0) == 0x80) --end;  // Not in the middle of a character.
  return concat({"“", text.substr(0, end), "…”"});
}

std::string listed(std::span<const std::string> items, std::string_view conjunction) {
  return listOf(items.size(), conjunction, [&](std::size_t i) { return items[i]; });
}

std::string listedInQuotes(std::span<const std::string> items, std::string_view conjunction) {
  return listOf(items.size(), conjunction, [&](std::size_t i) { return inQuotes(items[i]); });
}

std::string listedRows(std::span<const int> rows) {
  return (rows.size() == 1 ? "row " : "rows ") +
         listOf(rows.size(), "and", [&](std::size_t i) { return std::to_string(rows[i]); });
}

std::string counted(std::size_t count, std::string_view noun) {
  std::string digits = std::to_string(count);
  for (int at = static_cast<int>(digits.size()) - 3; at > 0; at -= 3) digits.insert(at, ",");
  return concat({digits, " ", noun, count == 1 ? "" : "s"});
}

std::string numberText(double value) {
  if (std::isnan(value)) return "NA";
  if (std::isinf(value)) return value > 0 ? "Inf" : "-Inf";
  if (value == 0) return "0";

  std::array<char, 400> buffer{};
  std::snprintf(buffer.data(), buffer.size(), "%.14e", value);
  const std::string_view full(buffer.data());
  const std::size_t exponentAt = full.find('e');
  const std::size_t lastDigit = full.find_last_not_of("0.", exponentAt - 1);
  std::string scientific = concat({full.substr(0, lastDigit + 1), full.substr(exponentAt)});

  const auto exponent = static_cast<int>(std::strtol(&buffer[exponentAt + 1], nullptr, 10));
  const int mantissaDecimals = static_cast<int>(lastDigit) - static_cast<int>(full.find('.'));
  const int decimals = std::max(0, std::max(0, mantissaDecimals) - exponent);
  const int width = std::snprintf(buffer.data(), buffer.size(), "%.*f", decimals, value);
  return static_cast<std::size_t>(width) <= scientific.size() ? buffer.data() : scientific;
}

std::optional<std::string> nearestName(std::string_view name, std::span<const std::string> known) {
  const std::string typed = folded(name);
  std::optional<std::string> nearest;
  double leastCost = INFINITY;
  for (const auto& candidate : known) {
    const std::string other = folded(candidate);
    const std::size_t length = std::max({typed.size(), other.size(), std::size_t{1}});
    double cost = static_cast<double>(editDistance(typed, other)) / static_cast<double>(length);
    if (abbreviates(typed, other) || abbreviates(other, typed)) cost *= 0.55;
    if (cost <= 0.5 && cost < leastCost) {
      leastCost = cost;
      nearest = candidate;
    }
  }
  return nearest;
}

}  // namespace regression
