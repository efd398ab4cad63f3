#include "reading/layout.hpp"

#include <utility>

#include "messages/refusal.hpp"
#include "reading/aligned.hpp"
#include "reading/pairs.hpp"
#include "reading/pasted.hpp"
#include "reading/records.hpp"
#include "reading/separator.hpp"
#include "reading/sideways.hpp"
#include "reading/text.hpp"

namespace regression::reading {
namespace {

/// Larger text is a program's export, and is spared the search for what people type and paste.
constexpr std::size_t largestPaste = 1 << 20;

std::optional<char> chosenSeparator(const ReadOptions& options) {
  if (!options.separator) return std::nullopt;
  const std::string& given = *options.separator;
  if (given.size() > 1 || given.find_first_of("\"\r\n") != given.npos) {
    refuse("invalidOption",
           "“separator” must be one character other than a quotation mark, such as “,”, “;”, a tab "
           "or a space; or empty, for one column.");
  }
  return given.empty() ? noSeparator : given.front();
}

/// Blanks out a first line such as "sep=;", which Excel reads, and returns its separator.
std::optional<char> takeDeclaredSeparator(std::string& text) {
  auto start = std::string_view(text).substr(0, 100);
  const auto line = takeLine(start);
  auto rest = line;
  if (takeAny(rest, "|sep=|\"sep=|SEP=|").empty() || rest.empty()) return std::nullopt;
  const char separator = rest.front();
  if (!std::string_view(",;\t|: ").contains(separator)) return std::nullopt;
  text.erase(0, line.size());
  return separator;
}

/// Counts the records only if the lines are too many, since a cell may have several.
std::size_t checkRowCount(std::string_view text, char separator) {
  const std::size_t lines = lineCountBound(text);
  if (lines <= mostRows + 1) return lines;
  Scanner scanner(text, separator == ' ' ? noSeparator : separator, 1, 1);
  int records = 0;
  for (Record record; records <= mostRows + 1 && scanner.next(record);) ++records;
  checkTableSize(records - 1, 0);
  return records;
}

Layout ofRewritten(Grid grid) {
  const std::size_t lines = lineCountBound(grid.text);
  return {.grid = std::move(grid), .mostRows = lines};
}

Layout uprightLayout(std::string text, std::optional<char> known) {
  const char separator = known ? *known : likeliestSeparator(text);
  Layout layout{.mostRows = checkRowCount(text, separator)};
  layout.grid = separator == ' ' ? alignedGrid(text) : Grid{std::move(text), separator};
  if (separator != cellSeparator) layout.separator.emplace(separator != noSeparator, separator);
  return layout;
}

}  // namespace

Layout layoutOf(std::string text, const ReadOptions& options, Notices& notices) {
  if (text.starts_with("\uFEFF")) text.erase(0, std::string_view("\uFEFF").size());
  auto separator = takeDeclaredSeparator(text);
  if (const auto chosen = chosenSeparator(options)) separator = chosen;
  const bool fromCells = opening(text).contains(cellSeparator);
  if (fromCells) separator = cellSeparator;

  const bool small = text.size() <= largestPaste;
  if (small && !fromCells) text = withoutDecoration(text, notices);
  std::optional<Grid> rewritten;
  if (small && separator.value_or('|') == '|') rewritten = barredGrid(text);
  if (small && !separator && !rewritten) rewritten = gridOfPairs(text);
  const bool isPairs = rewritten && rewritten->header;
  if (small && !isPairs && !options.header && (!options.separator || fromCells)) {
    if (auto lists = gridOfLists(rewritten ? rewritten->text : text, options.transpose, notices)) {
      return ofRewritten(std::move(*lists));
    }
  }
  Layout layout =
      rewritten ? ofRewritten(std::move(*rewritten)) : uprightLayout(std::move(text), separator);
  if (rewritten && !isPairs) layout.separator = "|";
  if (options.transpose == true) {
    layout.grid = transposed(layout.grid, notices);
    layout.mostRows = lineCountBound(layout.grid.text);
  }
  return layout;
}

}  // namespace regression::reading
