#include "reading/aligned.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "reading/bands.hpp"
#include "reading/cell.hpp"
#include "reading/records.hpp"
#include "reading/text.hpp"
#include "reading/words.hpp"

namespace regression::reading {
namespace {

int countValues(const Words& words) {
  return static_cast<int>(std::ranges::count_if(words, [](const Word& word) {
    const auto text = word.text;
    const bool quoted = text.size() > 2 && text.starts_with('"') && text.ends_with('"');
    return !isWord(quoted ? text.substr(1, text.size() - 2) : text);
  }));
}

int sizeOf(const Words& words) { return static_cast<int>(words.size()); }

/// The lines of a table, among titles and notes. Lines count from 0.
struct Outline {
  std::vector<Words> rows;
  int firstRow = 0;
  int headerLine = -1;
  int unitsLine = -1;
  Words header;
};

/// The rows are the longest run of lines with values in them, and the header is just above.
Outline outlineOf(std::string_view text) {
  std::vector<Words> lines;
  std::vector<int> filled;
  for (const auto line : linesOf(text)) {
    splitWords(line, lines.emplace_back());
    if (!lines.back().empty()) filled.push_back(static_cast<int>(lines.size()) - 1);
  }
  std::size_t start = 0;
  std::size_t end = 0;
  for (std::size_t from = 0, i = 0; i < filled.size(); ++i) {
    if (countValues(lines[filled[i]]) == 0) from = i + 1;
    if (i + 1 - from > end - start) std::tie(start, end) = std::pair(from, i + 1);
  }
  if (end == 0) end = filled.size();
  const auto wordsAt = [&](std::size_t i) {
    return sizeOf(lines[filled[i]]) - countValues(lines[filled[i]]);
  };
  // The first of them may be names with numbers in them, such as "Test 1".
  bool wordiest = end > start + 1 && start == 0;
  for (std::size_t i = start + 1; i < end && wordiest; ++i) wordiest = wordsAt(start) > wordsAt(i);
  if (wordiest || (end > start + 1 && countValues(lines[filled[start]]) == 0)) ++start;
  while (end > start + 1 && lines[filled[end - 1]][0].text.ends_with(':') &&
         isLetter(lines[filled[end - 1]][0].text[0])) {
    --end;
  }

  Outline outline{.firstRow = end > 0 ? filled[start] : 0};
  for (std::size_t i = start; i < end; ++i) outline.rows.push_back(lines[filled[i]]);
  if (start == 0) return outline;
  outline.headerLine = filled[start - 1];
  if (start > 1 && std::ranges::all_of(lines[outline.headerLine], isUnit, &Word::text)) {
    outline.unitsLine = std::exchange(outline.headerLine, filled[start - 2]);
  }
  outline.header = lines[outline.headerLine];
  return outline;
}

/// Splits lines into as many cells as the table has columns.
class Splitter {
 public:
  Splitter(const Outline& outline, bool hasTabs) {
    const auto& rows = outline.rows;
    const Words& header = outline.header;
    if (rows.empty()) return;
    hasValueRows_ = countValues(rows.front()) > 0;
    std::vector<int> sizes;
    sizes.reserve(rows.size());
    for (const Words& row : rows) sizes.push_back(sizeOf(row));
    width_ = commonest(sizes);
    const bool even = std::ranges::count(sizes, width_) == std::ssize(sizes);
    const int names = sizeOf(header);
    indented_ = names > 0 && std::ranges::all_of(rows, [&](const Words& row) {
                  return header.front().start >= row.front().end;
                });
    if (even && (names == 0 || names + indented_ == width_)) return;

    const int phrases = sizeOf(phrasesOf(names > 0 ? header : rows.front()));
    if (!indented_ && phrases > 1 && areInPhrases(rows, phrases)) {
      width_ = phrases;
      byPhrase_ = true;
      return;
    }
    if (!hasTabs) bands_ = bandsOf(rows, header);
    if (!bands_.empty()) {
      width_ = static_cast<int>(bands_.size());
      return;
    }
    const int fewest = names > 0 ? names + indented_ : std::ranges::min(sizes);
    const auto fits = [&](Words row) { return sizeOf(row) == fewest || joinDownTo(row, fewest); };
    if (2 * std::ranges::count_if(rows, fits) > std::ssize(rows)) width_ = fewest;
  }

  /// Leaves a line of prose whole.
  void splitRow(Words& words) const {
    if (words.empty() || (bands_.empty() && sizeOf(words) == width_ && !byPhrase_)) return;
    if (sizeOf(words) != width_ && countValues(words) == 0 && hasValueRows_) {
      return leaveWhole(words);
    }
    if (!bands_.empty()) {
      if (auto cells = cellsInBands(words, bands_)) words = std::move(*cells);
    } else if (auto phrases = phrasesOf(words); byPhrase_ && sizeOf(phrases) == width_) {
      words = std::move(phrases);
    } else if (sizeOf(words) > width_) {
      joinDownTo(words, width_);
    }
  }

  void splitHeader(Words& words) const {
    if (words.size() > 1 && words.front().text == "#" && sizeOf(words) > width_) {
      words.erase(words.begin());
    }
    const int names = width_ - indented_;
    for (const Words& cells :
         {byPhrase_ ? phrasesOf(words) : words, phrasesOf(words), withUnitsAttached(words)}) {
      if (sizeOf(cells) != names) continue;
      words = cells;
      // R writes this over its row names.
      if (indented_) words.insert(words.begin(), {.text = "\"\""});
      return;
    }
    if (sizeOf(words) + 1 == width_) return;
    const auto cells = bands_.empty() ? std::nullopt : cellsInBands(words, bands_);
    const auto isBlank = [](const Word& cell) { return cell.text.empty(); };
    if (cells && std::ranges::count_if(*cells, isBlank) <= 1) {
      words = *cells;
    } else if (sizeOf(words) > width_) {
      leaveWhole(words);
    }
  }

  static void leaveWhole(Words& words) {
    if (words.empty()) return;
    extend(words.front(), words.back());
    words.resize(1);
  }

 private:
  static bool areInPhrases(std::span<const Words> rows, int count) {
    const auto fits = [&](const Words& row) {
      for (std::size_t i = 1; i < row.size(); ++i) {
        if (!row[i].afterGap && isValue(row[i].text) && isValue(row[i - 1].text)) return false;
      }
      return sizeOf(phrasesOf(row)) == count;
    };
    return std::ranges::all_of(rows, fits);
  }

  static Words withUnitsAttached(const Words& words) {
    Words names;
    for (const Word& word : words) {
      const auto last = names.empty() ? "" : names.back().text;
      const bool open = last.contains('(') && !last.contains(')');
      if (!names.empty() && (open || word.text.starts_with('(') || word.text.starts_with('['))) {
        extend(names.back(), word);
      } else {
        names.push_back(word);
      }
    }
    return names;
  }

  int width_ = 0;
  bool indented_ = false;  ///< the header starts past the rows' first words, which name them
  bool byPhrase_ = false;
  bool hasValueRows_ = false;
  std::vector<Band> bands_;
};

}  // namespace

Grid alignedGrid(std::string_view text) {
  const auto start = opening(text);
  const Outline outline = outlineOf(start);
  const Splitter splitter(outline, start.contains('\t'));

  Grid grid;
  grid.text.reserve(text.size() + 1);
  Words words;
  for (int line = 0; !text.empty(); ++line) {
    splitWords(takeLine(text), words);
    if (line == outline.headerLine || line == outline.unitsLine) {
      splitter.splitHeader(words);
    } else if (line < outline.firstRow) {
      Splitter::leaveWhole(words);
    } else {
      splitter.splitRow(words);
    }
    for (const Word& word : words) {
      if (&word != words.data()) grid.text += "\t";
      grid.text += word.text;
      std::replace(grid.text.end() - std::ssize(word.text), grid.text.end(), '\t', ' ');
    }
    grid.text += '\n';
  }
  return grid;
}

}  // namespace regression::reading
