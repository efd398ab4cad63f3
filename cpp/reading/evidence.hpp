#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "reading/cell.hpp"
#include "reading/options.hpp"

namespace regression::reading {

/// What the cells of one type say about the convention that wrote them.
struct Votes {
  int cells = 0;
  std::array<int, 2> proofs{};  ///< cells that only this convention can have written
  /// Cells with two readings. Numbers such as 1.234 count under their own mark; dates under 0.
  std::array<int, 2> unclear{};
  std::string example;  ///< the first of those
};

/// A tally of one column's cells.
struct Evidence {
  Votes numbers;
  Votes dates;
  int words = 0;
  int placeholders = 0;
  int hundreds = 0;  ///< whole numbers from 100 to 999, beside which 1.234 may be 1234
  int dayCodes = 0;  ///< numbers that could be a spreadsheet's dates, or packed digits
  int bracketed = 0;
  int monthsOnly = 0;
  std::string_view unit;  ///< the first one met; a number in any other unit counts as a word

  /// Counts `text` as met so many `times`, and returns what it can mean.
  Cell observe(std::string_view text, int times = 1);
};

/// How to read one column.
struct Plan {
  ColumnKind kind = ColumnKind::category;
  Convention convention = decimalPoint;
  bool conventionInDoubt = false;
  bool mixed = false;     ///< too many words for slips, and too many numbers for labels
  bool dayCodes = false;  ///< numbers under a name such as "date"

  [[nodiscard]] bool isNumeric() const {
    return kind == ColumnKind::number || kind == ColumnKind::date;
  }
};

/// A column's own cells come first, then those of the others, and then what is usual.
[[nodiscard]] std::vector<Plan> plansFor(std::span<const Evidence> columns,
                                         std::span<const std::string> names, char separator,
                                         const ReadOptions& options);

}  // namespace regression::reading
