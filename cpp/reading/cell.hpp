#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "table/column.hpp"

namespace regression::reading {

enum class CellType {
  missing,      ///< empty, or a mark such as NA that can mean nothing else among numbers
  placeholder,  ///< "-", "None", "#DIV/0!": no number, and no sign that the column is text
  summary,      ///< "Total", "Mean"
  number,
  date,
  text,
};

/// The two ways in which numbers are written, and dates.
enum Convention { decimalPoint = 0, decimalComma = 1, dayFirst = 0, monthFirst = 1 };

/// Everything that one cell's text can mean, before its column settles which.
struct Cell {
  CellType type = CellType::text;
  /// By Convention; NaN where that convention cannot have written the text.
  std::array<double, 2> readings{missingNumber, missingNumber};
  std::string_view unit;   ///< "$", "%" or "kg"
  bool bracketed = false;  ///< (12), for −12
  bool monthOnly = false;  ///< 2024-03, which could also be a season such as 2010-11

  [[nodiscard]] bool isValue() const { return type == CellType::number || type == CellType::date; }
  [[nodiscard]] bool isWord() const { return type == CellType::text || type == CellType::summary; }
};

/// `text` has no outer spaces.
[[nodiscard]] Cell interpret(std::string_view text);
[[nodiscard]] bool isValue(std::string_view text);
[[nodiscard]] bool isWord(std::string_view text);

/// The marks that mean a missing value even among labels. "None" and "-" are labels there.
[[nodiscard]] bool isMissingLabel(std::string_view text);
/// "Total" or "Sum", as against "Mean".
[[nodiscard]] bool isTotalWord(std::string_view text);
/// "kg", "(years)" or "m/s": what a row of units holds.
[[nodiscard]] bool isUnit(std::string_view text);
[[nodiscard]] bool isCurrency(std::string_view unit);

/// A finite number with no more than a minus sign, a decimal `mark` and an exponent; else NaN.
[[nodiscard]] double plainNumber(std::string_view text, char mark);
[[nodiscard]] std::optional<Cell> numberCell(std::string_view text);
[[nodiscard]] std::optional<Cell> dateCell(std::string_view text);

/// The day meant by a whole year (1998), packed digits (20240309) or a spreadsheet's serial number.
[[nodiscard]] double dateOfNumber(double number);

}  // namespace regression::reading
