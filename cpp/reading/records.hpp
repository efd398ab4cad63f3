#pragma once

#include <cstddef>
#include <forward_list>
#include <string>
#include <string_view>
#include <vector>

#include "table/table.hpp"

namespace regression::reading {

/// ASCII's unit separator. Text made from a workbook or from JSON has it between cells, and there
/// a line break inside a cell does not count as a line.
inline constexpr char cellSeparator = '\x1F';
/// As a separator, this leaves each line whole.
inline constexpr char noSeparator = '\n';

/// One row of delimited text. Its cells have lost their quotes and outer spaces.
struct Record {
  std::vector<std::string_view> cells;
  std::string_view source;
  int line = 0;
  int unclosedQuoteLine = 0;   ///< where a quote opens and does not close, or 0
  int separatorsInQuotes = 0;  ///< in cells that run over several lines
  bool hasQuotedCell = false;

  [[nodiscard]] int size() const { return static_cast<int>(cells.size()); }
  /// The number of cells up to the last that is not empty.
  [[nodiscard]] int extent() const {
    int count = size();
    while (count > 0 && cells[count - 1].empty()) --count;
    return count;
  }
  [[nodiscard]] int filled() const;
  /// Empty past the end.
  [[nodiscard]] std::string_view cell(int position) const {
    return position < size() ? cells[position] : std::string_view{};
  }
};

/// Splits text into records as RFC 4180 does, with any line ends, and passes over those whose cells
/// are all empty. The records' cells last as long as the scanner and the text.
class Scanner {
 public:
  /// Cells past `mostCells` are not kept, except for one to show that there are more.
  Scanner(std::string_view text, char separator, int firstLine = 1, int mostCells = mostColumns + 1)
      : at_(text.data()),
        end_(text.data() + text.size()),
        separator_(separator),
        line_(firstLine),
        mostCells_(mostCells) {}

  /// False at the end of the text.
  bool next(Record& record);
  [[nodiscard]] std::vector<Record> take(std::size_t count);

 private:
  void scanRecord(Record& record);
  [[nodiscard]] const char* cellEnd(const char* from) const;
  [[nodiscard]] const char* pastSpaces(const char* from) const;
  [[nodiscard]] bool endsCell(const char* from) const;
  [[nodiscard]] const char* closingQuote(const char* opening, bool backslashes) const;
  std::string_view takeOddCell(Record& record);
  std::string_view unquoted(std::string_view inside, bool backslashes, Record& record);

  const char* at_;
  const char* end_;
  char separator_;
  int line_;
  std::size_t mostCells_;
  std::forward_list<std::string> unescaped_;
};

/// No fewer than the lines of `text`, and as a rule only one more.
[[nodiscard]] std::size_t lineCountBound(std::string_view text);

/// The commonest of some counts; of equally common ones, the greatest.
[[nodiscard]] int commonest(const std::vector<int>& counts);

}  // namespace regression::reading
