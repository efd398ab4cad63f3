#include "reading/cell.hpp"

#include <algorithm>

#include "reading/text.hpp"

namespace regression::reading {
namespace {

constexpr std::size_t longestMark = 20;

constexpr std::string_view missingMarks = "|na|n/a|#n/a|#na|<na>|n.a.|nan|nat|null|\\n|.|*|";
constexpr std::string_view placeholders =
    "|-|--|---|–|—|−|?|??|..|...|…|**|$-|$ -|none|nil|missing|unknown|n.d.|nd|n/d|inf|-inf|+inf|"
    "infinity|-infinity|∞|#div/0!|#value!|#ref!|#num!|#name?|#null!|";
constexpr std::string_view totalWords =
    "|total|totals|subtotal|sub-total|grand "
    "total|sum|sums|σ|∑|gesamt|summe|insgesamt|totale|totaal|"
    "somme|suma|итого|合计|合計|";
constexpr std::string_view summaryWords =
    "|mean|means|average|averages|avg|median|sd|s.d.|std|stdev|std dev|std. dev.|standard "
    "deviation|"
    "variance|min|max|minimum|maximum|count|all|overall|mittelwert|moyenne|promedio|";

std::string bareWord(std::string_view text) {
  if (text.size() > longestMark) return "";
  if (text.ends_with(':')) text.remove_suffix(1);
  return folded(text);
}

}  // namespace

Cell interpret(std::string_view text) {
  if (text.empty()) return {.type = CellType::missing};
  if (std::ranges::any_of(text, isDigit) || text.starts_with('\xEF')) {  // EF: full-width forms

    const bool likeIsoDate = text.size() >= 10 && text[4] == '-' && text[7] == '-';
    if (const auto number = likeIsoDate ? std::nullopt : numberCell(text)) return *number;
    if (const auto date = dateCell(text)) return *date;
    if (!text.starts_with('#')) return {};
  }
  const std::string word = bareWord(text);
  if (isAmong(word, missingMarks)) return {.type = CellType::missing};
  if (isAmong(word, placeholders)) return {.type = CellType::placeholder};
  if (isAmong(word, totalWords) || isAmong(word, summaryWords)) return {.type = CellType::summary};
  return {};
}

bool isValue(std::string_view text) { return interpret(text).isValue(); }

bool isWord(std::string_view text) { return interpret(text).isWord(); }

bool isMissingLabel(std::string_view text) {
  // Letter case matters: Na is sodium and Nan is a name.
  return text.size() <= 4 && isAmong(text, "|NA|N/A|n/a|#N/A|<NA>|NaN|nan|NULL|\\N|.|");
}

bool isTotalWord(std::string_view text) { return isAmong(bareWord(text), totalWords); }

bool isUnit(std::string_view text) {
  if (text.starts_with('(') || text.starts_with('[') || text.starts_with("°")) return true;
  return isAmong(
      bareWord(text),
      "|%|$|€|£|usd|eur|gbp|kg|g|mg|lb|lbs|oz|km|m|cm|mm|µm|nm|in|ft|mi|l|ml|s|ms|sec|min|"
      "h|hr|hrs|mph|km/h|m/s|m2|m²|m3|m³|mg/l|g/l|mol/l|ppm|kpa|pa|hz|kw|kwh|kcal|unit|"
      "units|inches|feet|pounds|dollars|percent|meters|metres|seconds|yyyy-mm-dd|");
}

}  // namespace regression::reading
