#include "reading/pasted.hpp"

#include <algorithm>
#include <vector>

#include "messages/wording.hpp"
#include "reading/text.hpp"

namespace regression::reading {
namespace {

using TextLines = std::vector<std::string_view>;

/// Dashes or box-drawing characters, which are U+2500 to U+257F, with nothing between them.
bool isRule(std::string_view line) {
  int strokes = 0;
  while (!line.empty()) {
    const bool box = line.starts_with("\xE2\x94") || line.starts_with("\xE2\x95");
    if (!box && !std::string_view("-=_+|: ").contains(line[0])) return false;
    strokes += box || line[0] == '-' || line[0] == '=' || line[0] == '_';
    line.remove_prefix(std::min<std::size_t>(box ? 3 : 1, line.size()));
  }
  return strokes > 1;
}

/// A tibble's or a data.table's "<dbl> <chr>".
bool isTypeRow(std::string_view line) {
  return line.starts_with('<') && line.ends_with('>') &&
         !takeAny(line, "|<dbl>|<int>|<chr>|<fct|<lgl>|<date>|<dttm>|<ord>|<num>|<char>|").empty();
}

bool isPrompt(std::string_view line) {
  return isAmong(line, "|>|>>>|") ||
         (!takeAny(line, "|> |>>> |").empty() && !line.empty() && isLetter(line[0]));
}

/// What R and pandas print in place of rows or columns.
bool isElision(std::string_view line, std::string_view next, bool inTibble) {
  if (inTibble && line.starts_with('#')) return !line.starts_with("# Groups");
  if (line.starts_with("[ reached") || (line.starts_with('[') && line.ends_with(" columns]"))) {
    return true;
  }
  if (line == "---") return next.contains(": ") && isDigits(next.substr(0, next.find(':')));
  return line.contains("... ") && line.find_first_not_of(". ") == line.npos;
}

/// knitr and reprex start each line of output with a comment mark.
void removeOutputMarks(TextLines& lines) {
  const auto isMarked = [](std::string_view line) { return !takeAny(line, "|## |#> |").empty(); };
  const auto isBlank = [](std::string_view line) { return trimmed(line).empty(); };
  const auto filled = std::ssize(lines) - std::ranges::count_if(lines, isBlank);
  const auto marked = std::ranges::count_if(lines, isMarked);
  if (marked < 2 || marked + 3 < filled || 2 * marked <= filled) return;
  if (!isMarked(lines.back()) && !isBlank(lines.back()) && !lines.back().starts_with("```")) return;
  for (auto& line : lines) takeAny(line, "|## |#> |");
}

std::size_t indentOf(std::string_view line) {
  return std::min(line.find_first_not_of(' '), line.size());
}

/// Joins the blocks of a wide print, each a header over the same row names, onto the first.
void joinBlocks(std::vector<std::string>& lines) {
  std::size_t top = 0;
  while (top < lines.size() && trimmed(lines[top]).empty()) ++top;
  std::size_t end = lines.size();
  while (end > top && trimmed(lines[end - 1]).empty()) --end;
  if (end < top + 4) return;

  const auto namesEnd = [&](std::size_t header, std::size_t height) {
    std::size_t shared = indentOf(lines[header]);
    for (std::size_t i = 1; i < height && shared > 0; ++i) {
      const auto& row = lines[header + i];
      shared = std::min<std::size_t>(shared,
                                     std::ranges::mismatch(row, lines[top + i]).in1 - row.begin());
      if (shared <= indentOf(row)) shared = 0;
    }
    return shared;
  };
  for (std::size_t height = 2; 2 * height <= end - top; ++height) {
    if ((end - top) % height != 0) continue;
    std::vector<std::size_t> cuts;
    for (std::size_t at = top + height; at < end; at += height) {
      cuts.push_back(lines[at] == lines[top] ? 0 : namesEnd(at, height));
    }
    // A header has no row name, and is indented past those of its rows.
    if (std::ranges::contains(cuts, 0U) || !isLetter(trimmed(lines[top + height] + " 0")[0]))
      continue;
    for (std::size_t at = top + height; at < end; ++at) {
      lines[top + (at - top) % height] += " " + lines[at].substr(cuts[(at - top) / height - 1]);
      lines[at].clear();
    }
    return;
  }
}

std::string_view withoutEmphasis(std::string_view cell) {
  for (const std::string_view mark : {"**", "`"}) {
    if (cell.size() > 2 * mark.size() && cell.starts_with(mark) && cell.ends_with(mark)) {
      return cell.substr(mark.size(), cell.size() - 2 * mark.size());
    }
  }
  return cell;
}

std::size_t barLength(std::string_view text) {
  return text.starts_with('|') ? 1 : takeAny(text, "|│|┃|┆|║|").size();
}

std::vector<std::string> cellsBetweenBars(std::string_view line) {
  line.remove_prefix(barLength(line));
  std::vector<std::string> cells(1);
  while (!line.empty()) {
    const std::size_t bar = barLength(line);
    if (line.starts_with("\\|")) line.remove_prefix(1);
    if (bar == 0) cells.back() += line[0];
    line.remove_prefix(std::max<std::size_t>(bar, 1));
    if (bar > 0 && !line.empty()) cells.emplace_back();
  }
  return cells;
}

}  // namespace

std::string withoutDecoration(std::string_view text, Notices& notices) {
  TextLines lines = linesOf(text);
  removeOutputMarks(lines);
  std::vector<std::string> kept;
  Lines elided;
  Lines rounded;
  bool inQuote = false;
  bool inTibble = false;
  bool started = false;
  for (int number = 1; number <= std::ssize(lines); ++number) {
    const auto line = trimmed(lines[number - 1]);
    const auto next = number < std::ssize(lines) ? trimmed(lines[number]) : "";
    const bool opensTibble = line.starts_with("# A tibble");
    const bool elides = !inQuote && !opensTibble && isElision(line, next, inTibble);
    const bool decorates = opensTibble || (inTibble && line.starts_with('#')) || isRule(line) ||
                           line.starts_with("```") || isTypeRow(line) ||
                           (isPrompt(line) && (!started || line.ends_with('>')));
    inTibble |= opensTibble;
    if (elides) elided.add(number, line);
    const bool keep = inQuote || !(elides || decorates);
    kept.emplace_back(keep ? lines[number - 1] : "");
    if (!keep) continue;
    started |= !line.empty();
    inQuote ^= std::ranges::count(line, '"') % 2 == 1;
    // A line break inside a cell is part of its text.
    const auto after = text.substr(lines[number - 1].end() - text.begin());
    if (inQuote && after.starts_with("\r\n")) kept.back() += '\r';
    if (inTibble && (line.contains(". ") || line.ends_with('.') || line.contains("…"))) {
      rounded.add(number);
    }
  }
  notices.tell("partialPrint", elided,
               {inQuotes(elided.text),
                " shows that only part of the table was printed. Save it as CSV to read it all."});
  notices.tell(
      "roundedPrint", rounded,
      {"A tibble prints numbers rounded and words cut short, and they are read as printed. "
       "Save it as CSV to read them in full."});
  joinBlocks(kept);
  return joined(kept, "\n");
}

std::optional<Grid> barredGrid(std::string_view text) {
  const TextLines lines = linesOf(text);
  const auto isBarred = [](std::string_view line) {
    line = trimmed(line);
    return barLength(line) > 0 && (line.ends_with('|') || !line.starts_with('|'));
  };
  const auto hasBar = [](std::string_view line) { return line.contains('|'); };
  const auto barred = std::ranges::count_if(lines, isBarred);
  // A delimited file with its first and last cells empty has only some lines barred at both ends.
  if (barred < 2 || barred < std::ranges::count_if(lines, hasBar)) return std::nullopt;
  Grid grid;
  for (const auto line : lines) {
    const auto cells = cellsBetweenBars(trimmed(line));
    TextLines bare;
    for (const auto& cell : cells) bare.push_back(withoutEmphasis(trimmed(cell)));
    grid.addRow(bare);
  }
  return grid;
}

}  // namespace regression::reading
