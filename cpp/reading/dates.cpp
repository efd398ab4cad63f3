// Dates as people write them: 2024-03-09T14:30, 9/3/24, 09.03.2024, "Sat, March 9th, 2024".

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <string>

#include "messages/wording.hpp"
#include "reading/cell.hpp"
#include "reading/text.hpp"

namespace regression::reading {
namespace {

/// In English, German, French and Spanish. The first three letters or more will do.
constexpr std::array<const char*, 12> monthNames{"|january|janvier|enero",
                                                 "|february|février|febrero",
                                                 "|march|märz|mrz|mars|marzo",
                                                 "|april|avril|abril",
                                                 "|mai|mayo",
                                                 "|june|juni|juin|junio",
                                                 "|july|juli|juillet|julio",
                                                 "|august|août|agosto",
                                                 "|september|septembre|septiembre",
                                                 "|october|oktober|octobre|octubre",
                                                 "|november|novembre|noviembre",
                                                 "|december|dezember|décembre|diciembre"};

/// A run of digits, or with `digits` of 0, a month by name.
struct Part {
  int value = 0;
  int digits = 0;
};

Part takeNumber(std::string_view& text) {
  Part part;
  for (; !text.empty() && isDigit(text[0]) && part.digits < 9; ++part.digits) {
    part.value = 10 * part.value + (text[0] - '0');
    text.remove_prefix(1);
  }
  return part;
}

std::string_view takeWord(std::string_view& text) {
  const auto word = text.substr(0, std::ranges::find_if_not(text, isLetter) - text.begin());
  text.remove_prefix(word.size());
  return word;
}

std::optional<Part> takePart(std::string_view& text) {
  if (const Part number = takeNumber(text); number.digits > 0) {
    if (!text.empty() && text[0] > '9') takeAny(text, "|st|nd|rd|th|");
    return number;
  }
  const auto word = takeWord(text);
  if (word.size() < 3 || word.size() > 12) return std::nullopt;
  const std::string start = concat({"|", folded(word)});
  for (int month = 1; const std::string_view names : monthNames) {
    if (names.contains(start)) return Part{.value = month};
    ++month;
  }
  return std::nullopt;
}

std::string_view takeGap(std::string_view& text) {
  std::size_t length = 0;
  for (const char c : text.substr(0, 3)) {
    if (c != '-' && c != '/' && c != '.' && c != ',' && c != ' ') break;
    ++length;
  }
  const auto gap = text.substr(0, length);
  text.remove_prefix(length);
  return gap;
}

/// The fraction of a day, or NaN. A zone is passed over, so the day stays the one that is written.
double timeOfDay(std::string_view text) {
  if (text.empty()) return 0;
  if (takeAny(text, "|T| |, |").empty()) return missingNumber;
  Part hour = takeNumber(text);
  if (hour.digits == 0 || takeAny(text, "|:|").empty()) return missingNumber;
  const Part minute = takeNumber(text);
  double second = takeAny(text, "|:|").empty() ? 0 : takeNumber(text).value;
  if (!takeAny(text, "|.|,|").empty()) {
    const Part fraction = takeNumber(text);
    second += fraction.value / std::pow(10.0, fraction.digits);
  }
  text = trimmed(text);
  if (const auto half = takeAny(text, "|AM|PM|am|pm|"); !half.empty()) {
    if (hour.value > 12) return missingNumber;
    hour.value = hour.value % 12 + ((half[0] | 0x20) == 'p' ? 12 : 0);
  }
  text = trimmed(text);
  takeAny(text, "|Z|UTC|GMT|");
  if (!takeAny(text, "|+|-|").empty() && takeNumber(text).digits == 2) {
    takeAny(text, "|:|");
    takeNumber(text);
  }
  const bool valid = hour.value < 24 && minute.digits == 2 && minute.value < 60 && second < 61;
  if (!valid || !text.empty()) return missingNumber;
  return (3600 * hour.value + 60 * minute.value + second) / 86'400;
}

/// Two-digit years run from 1969 to 2068, as in R and POSIX.
double daysOf(Part year, Part month, Part day) {
  namespace chrono = std::chrono;
  if (year.digits == 2) year.value += year.value < 69 ? 2000 : 1900;
  if ((year.digits != 2 && year.digits != 4) || month.digits > 2) return missingNumber;
  if (day.digits == 0 || day.digits > 2) return missingNumber;
  const auto date = chrono::year{year.value} / month.value / day.value;
  return date.ok() ? chrono::sys_days{date}.time_since_epoch().count() : missingNumber;
}

std::array<double, 2> onlyReading(double days) { return {days, days}; }

std::array<double, 2> readingsOf(Part a, Part b, Part c, std::string_view gap,
                                 std::string_view secondGap) {
  if (a.digits == 0) return onlyReading(daysOf(c, a, b));
  if (b.digits == 0) return onlyReading(a.digits == 4 ? daysOf(a, b, c) : daysOf(c, b, a));
  if (gap != secondGap || !isAmong(gap, "|-|/|.|. |")) return onlyReading(missingNumber);
  if (a.digits == 4) return onlyReading(daysOf(a, b, c));
  // 1.2.10 and 1-2-10 are more often codes than dates.
  if (c.digits == 2 && gap != "/" && a.digits + b.digits < 4) return onlyReading(missingNumber);
  const std::array readings{daysOf(c, b, a), daysOf(c, a, b)};
  // Those who write points put the day first, so only a day past 12 says otherwise.
  if (gap[0] == '.' && !std::isnan(readings[dayFirst])) return {readings[dayFirst], missingNumber};
  return readings;
}

double firstOfMonth(Part a, Part b, std::string_view gap) {
  const Part year = a.digits == 4 ? a : b;
  const Part month = a.digits == 4 ? b : a;
  const bool marked = month.digits == 0 || (month.digits == 2 && (gap == "-" || gap == "/"));
  return marked && year.digits == 4 ? daysOf(year, month, {1, 1}) : missingNumber;
}

}  // namespace

std::optional<Cell> dateCell(std::string_view text) {
  if (!text.empty() && !isDigit(text[0])) {
    if (auto rest = text; !takeAny(rest, "|Mon|Tue|Wed|Thu|Fri|Sat|Sun|").empty()) {
      takeWord(rest);
      takeGap(rest);
      text = rest;
    }
  }
  const auto a = takePart(text);
  if (!a) return std::nullopt;
  const auto gap = takeGap(text);
  const auto b = takePart(text);
  if (!b) return std::nullopt;

  Cell cell{.type = CellType::date, .monthOnly = text.empty()};
  if (cell.monthOnly) {
    cell.readings = onlyReading(firstOfMonth(*a, *b, gap));
  } else {
    const auto secondGap = takeGap(text);
    const auto c = takePart(text);
    if (!c) return std::nullopt;
    cell.readings = readingsOf(*a, *b, *c, gap, secondGap);
    const double time = timeOfDay(text);
    for (double& days : cell.readings) days += time;
  }
  if (std::isnan(cell.readings[0]) && std::isnan(cell.readings[1])) return std::nullopt;
  return cell;
}

double dateOfNumber(double number) {
  constexpr double serialOf1970 = 25'569;
  constexpr double serialOf10000 = 2'958'466;
  if (std::isnan(number) || number <= 60 || number >= 1e8)
    return missingNumber;  // Excel counts a 29 February 1900.
  const auto whole = static_cast<int>(number);
  if (whole == number && whole >= 1000 && whole < 3000) return daysOf({whole, 4}, {1, 1}, {1, 1});
  if (number < serialOf10000) return number - serialOf1970;
  if (whole != number || whole < 10'000'000) return missingNumber;
  return daysOf({whole / 10'000, 4}, {whole / 100 % 100, 2}, {whole % 100, 2});
}

}  // namespace regression::reading
