// Numbers as people write them: −1,234.5, "1 234,5 €", ($12.00), 3.5%.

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
    if (isDigit(text[0]) || text[0] == '.' || text[0] == ',') {
      digits += text[0];
      text.remove_prefix(1);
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

/// Groups of three after a first of up to three; or, as in India, commas between twos before that.
bool isWellGrouped(std::string_view whole) {
  const std::size_t first = whole.find_first_of(".,_");
  if (first == whole.npos) return true;
  if (first == 0 || first > 3 || whole[0] == '0') return false;
  const char mark = whole[first];
  const bool byTwos = mark == ',' && first < 3 && whole.find(mark, first + 1) == first + 3;
  for (whole.remove_prefix(first); whole.size() > 4; whole.remove_prefix(byTwos ? 3 : 4)) {
    if (whole[0] != mark || !isDigits(whole.substr(1, byTwos ? 2 : 3))) return false;
  }
  return whole.size() == 4 && whole[0] == mark && isDigits(whole.substr(1));
}

double valueOf(std::string_view digits, std::string_view exponent, char mark) {
  const auto whole = digits.substr(0, digits.find(mark));
  if (!isWellGrouped(whole) || digits.ends_with(',')) return missingNumber;
  std::string plain;
  for (const char c : whole) {
    if (c != '.' && c != ',' && c != '_') plain += c;
  }
  return plainNumber(plain.append(digits.substr(whole.size())).append(exponent), mark);
}

void takeUnit(std::string_view& text, std::string_view known, Cell& cell) {
  text = trimmed(text);
  if (cell.unit.empty()) cell.unit = takeAny(text, known);
  text = trimmed(text);
}

}  // namespace

bool isCurrency(std::string_view unit) { return isAmong(unit, currencies); }

std::optional<Cell> numberCell(std::string_view text) {
  Cell cell{.type = CellType::number};
  bool negative = false;
  if (text.empty()) return std::nullopt;
  if (!isDigit(text[0])) {
    takeUnit(text, currencies, cell);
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
    if (!text.empty() && isDigit(text[0])) return std::nullopt;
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
