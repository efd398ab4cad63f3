#include "reading/layout.hpp"

#include <algorithm>
#include <utility>

#include "messages/refusal.hpp"
#include "messages/wording.hpp"
#include "reading/aligned.hpp"
#include "reading/cell.hpp"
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

/// Whether one name of several words is over lines such as "1,5". It could as well be a title.
bool isTitleOrName(std::string_view text) {
  text = trimmed(opening(text));
  const auto first = takeLine(text);
  const auto isDecimalOrPair = [](std::string_view line) {
    const std::size_t comma = line.find(',');
    return line.empty() || (comma != line.npos && isValue(line) && isValue(line.substr(comma + 1)));
  };
  return first.contains(' ') && !first.contains(',') &&
         std::ranges::all_of(linesOf(text), isDecimalOrPair) &&
         likeliestSeparator(concat({first, "\n", text})) == noSeparator && !text.empty();
}

/// A spreadsheet that did not split a file saves each line as one cell in quotes.
bool hasLinesInQuotes(std::string_view text) {
  if (!text.starts_with('"')) return false;
  Scanner scanner(opening(text), noSeparator);
  const auto records = scanner.take(20);
  if (records.size() < 2 || !isWord(records[0].cells[0])) return false;
  return std::ranges::any_of(std::string_view(",;\t"), [&](char separator) {
    return std::ranges::all_of(records, [&](const Record& record) {
      return record.hasQuotedCell && record.cells[0].contains(separator);
    });
  });
}

std::string withLinesUnquoted(std::string_view text) {
  std::string lines;
  Scanner scanner(text, noSeparator);
  int line = 1;
  for (Record record; scanner.next(record); line = record.line) {
    lines.append(record.line - line, '\n').append(record.cells[0]);
  }
  return lines;
}

/// Spares the rewriting of text that is bound to be refused.
void checkAlignedWidth(std::string_view text) {
  const Grid start = alignedGrid(opening(text));
  Scanner scanner(start.text, start.separator);
  for (Record record; scanner.next(record);) checkTableSize(0, record.extent());
}

Layout ofRewritten(Grid grid) {
  const std::size_t lines = lineCountBound(grid.text);
  return {.grid = std::move(grid), .mostRows = lines};
}

Layout uprightLayout(std::string text, std::optional<char> known, bool transpose,
                     Notices& notices) {
  const char separator = known ? *known : likeliestSeparator(text);
  if (isTitleOrName(text)) {
    notices
        .tell("commaSplitsOrDecimal", Heading{},
              {"The comma on each line could start the decimals of one number, or part two."})
        .offer("One column, with decimal commas", separator == noSeparator, "separator", R"("")")
        .offer("Two columns, under a title", separator == ',', "separator", R"(",")");
  }
  if (separator == ' ' && !transpose) checkAlignedWidth(text);
  Layout layout{.mostRows = checkRowCount(text, separator)};
  layout.grid = separator == ' ' ? alignedGrid(text) : Grid{std::move(text), separator};
  if (separator != cellSeparator) layout.separator.emplace(separator != noSeparator, separator);
  return layout;
}

}  // namespace

Layout layoutOf(std::string text, const ReadOptions& options, Notices& notices) {
  if (text.starts_with("\uFEFF")) text.erase(0, std::string_view("\uFEFF").size());
  auto separator = takeDeclaredSeparator(text);
  if (text.find_first_not_of(" \t\r\n,;") == text.npos) text.clear();
  if (const auto chosen = chosenSeparator(options)) separator = chosen;
  const bool fromCells = opening(text).contains(cellSeparator);
  if (fromCells) separator = cellSeparator;

  if (!fromCells && separator != noSeparator && hasLinesInQuotes(text))
    text = withLinesUnquoted(text);
  const bool small = text.size() <= largestPaste;
  if (small && !fromCells) text = withoutDecoration(text, notices);
  std::optional<Grid> rewritten;
  if (small && separator.value_or('|') == '|') rewritten = barredGrid(text);
  if (small && !separator && !rewritten) rewritten = gridOfPairs(text, notices);
  const bool isPairs = rewritten && rewritten->header;
  if (small && !isPairs && !options.header && (!options.separator || fromCells)) {
    if (auto lists = gridOfLists(rewritten ? rewritten->text : text, options.transpose, notices)) {
      return ofRewritten(std::move(*lists));
    }
  }
  Layout layout =
      rewritten ? ofRewritten(std::move(*rewritten))
                : uprightLayout(std::move(text), separator, options.transpose == true, notices);
  if (rewritten && !isPairs) layout.separator = "|";
  if (options.transpose == true) {
    layout.grid = transposed(layout.grid, notices);
    layout.mostRows = lineCountBound(layout.grid.text);
  }
  return layout;
}

}  // namespace regression::reading
