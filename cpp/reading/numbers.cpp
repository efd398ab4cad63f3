// Numbers as people write them: −1,234.5, "1 234,5 €", ($12.00), 3.5%.

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "reading/cell.hpp"
#include "reading/text.hpp"

namespace regression::reading {
namespace {

constexpr std::string_view minusSigns = "|-|−|–|‐|‑|－|";
constexpr std::string_view currencies =
    "|$|€|£|¥|￥|₹|₩|₽|₺|₪|₱|US$|R$|A$|C$|USD|EUR|GBP|CHF|CAD|AUD|kr|zł|Kč|";
/// A unit that starts another comes after it.
constexpr std::string_view units =
    "|%|％|°C|°F|°|kg|km/h|km|mg|mm|ml|mL|mph|min|ms|mi|m|cm|g|lbs|lb|oz|ft|in|";

/// Takes digits and the marks among them, in ASCII and with '_' for a space or an apostrophe.
std::string takeDigits(std::string_view& text) {
  std::string digits;
  while (!text.empty()) {
    const auto isAscii = [](char c) { return isDigit(c) || c == '.' || c == ','; };
    if (const auto run = std::ranges::find_if_not(text, isAscii) - text.begin(); run > 0) {
      digits += text.substr(0, run);
      text.remove_prefix(run);
    } else if (text.size() > 2 && text.starts_with("\xEF\xBC") && (text[2] & 0xFF) <= 0x99 &&
               (text[2] & 0xFF) >= 0x8E) {  // U+FF0E to U+FF19 are the full-width . / 0 … 9
      digits += static_cast<char>((text[2] & 0xFF) - 0x60);
      text.remove_prefix(3);
    } else {
      auto rest = text;
      if (takeAny(rest, "| |\u00A0|\u202F|\u2009|'|’|").empty()) break;
      if (rest.empty() || !isDigit(rest[0])) break;
      digits += '_';
      text = rest;
    }
  }
  return digits;
}

std::string takeExponent(std::string_view& text) {
  auto rest = text;
  if (takeAny(rest, "|e|E|×10^| × 10^|x10^| x 10^|").empty()) return "";
  std::string exponent = takeAny(rest, minusSigns).empty() ? "e" : "e-";
  if (exponent == "e") takeAny(rest, "|+|");
  if (rest.empty() || !isDigit(rest[0])) return "";
  for (; !rest.empty() && isDigit(rest[0]); rest.remove_prefix(1)) exponent += rest[0];
  text = rest;
  return exponent;
}

/// The value if `mark` starts the decimals. Any other mark must part groups of three after a first
/// of up to three digits; or, as in India, be a comma between twos before the last three.
double valueOf(std::string_view digits, std::string_view exponent, char mark) {
  std::array<char, 64> plain;
  std::size_t length = 0;
  std::size_t at = 0;
  int run = 0;
  char grouping = 0;
  for (; at < digits.size() && digits[at] != mark; ++at) {
    if (isDigit(digits[at])) {
      if (length < plain.size()) plain[length++] = digits[at];
      ++run;
      continue;
    }
    const bool fits = grouping == 0
                          ? run >= 1 && run <= 3 && digits[0] != '0'
                          : digits[at] == grouping && (run == 3 || (run == 2 && grouping == ','));
    if (!fits) return missingNumber;
    grouping = digits[at];
    run = 0;
  }
  if (digits.back() == ',') return missingNumber;
  if (grouping == 0)
    return exponent.empty() ? plainNumber(digits, mark)
                            : plainNumber(std::string(digits).append(exponent), mark);
  const auto decimals = digits.substr(at);
  if (run != 3 || !exponent.empty() || length + decimals.size() >= plain.size())
    return missingNumber;
  for (const char c : decimals) plain[length++] = c;
  return plainNumber({plain.data(), length}, mark);
}

void takeUnit(std::string_view& text, std::string_view known, Cell& cell) {
  if (text.empty() || isDigit(text[0])) return;
  text = trimmed(text);
  if (cell.unit.empty()) cell.unit = takeAny(text, known);
  text = trimmed(text);
}

}  // namespace

bool isCurrency(std::string_view unit) { return isAmong(unit, currencies); }

std::optional<Cell> numberCell(std::string_view text) {
  Cell cell{.type = CellType::number};
  bool negative = false;
  takeUnit(text, currencies, cell);
  if (!text.empty() && !isDigit(text[0])) {
    cell.bracketed = !takeAny(text, "|(|").empty();
    negative = cell.bracketed || !takeAny(text, minusSigns).empty();
    if (!negative) takeAny(text, "|+|");
    takeUnit(text, currencies, cell);
  }
  const std::string digits = takeDigits(text);
  if (digits.empty()) return std::nullopt;
  const std::string exponent = takeExponent(text);
  if (!text.empty() || cell.bracketed) {
    if (!negative) negative = !takeAny(text, minusSigns).empty();
    if (!text.empty() && (isDigit(text[0]) || text[0] == '/')) return std::nullopt;
    takeUnit(text, currencies, cell);
    takeUnit(text, units, cell);
    if (cell.bracketed && takeAny(text, "|)|").empty()) return std::nullopt;
    takeUnit(text, currencies, cell);
    if (!text.empty()) return std::nullopt;
  }
  const double sign = negative ? -1 : 1;
  cell.readings = {sign * valueOf(digits, exponent, '.'), sign * valueOf(digits, exponent, ',')};
  if (std::isnan(cell.readings[0]) && std::isnan(cell.readings[1])) return std::nullopt;
  return cell;
}

}  // namespace regression::reading
