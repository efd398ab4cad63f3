#include "reading/bands.hpp"

#include <algorithm>

#include "reading/cell.hpp"

namespace regression::reading {
namespace {

/// The band that `word` overlaps most, or else is nearest to.
std::size_t bandOf(const Word& word, std::span<const Band> bands) {
  auto band = std::ranges::upper_bound(bands, word.start, {}, &Band::end);
  if (band != bands.begin()) --band;
  auto best = band;
  const auto overlap = [&](const Band& b) {
    return std::min(word.end, b.end) - std::max(word.start, b.start);
  };
  for (; band != bands.end(); ++band) {
    if (overlap(*band) >= overlap(*best)) best = band;
    if (band->start >= word.end) break;
  }
  return best - bands.begin();
}

std::vector<Band> inkedBands(std::span<const Words> rows) {
  std::vector<char> inked;
  for (const Words& row : rows) {
    if (row.back().end > std::ssize(inked)) inked.resize(row.back().end);
    for (const Word& word : row) std::fill(inked.begin() + word.start, inked.begin() + word.end, 1);
  }
  std::vector<Band> bands;
  for (int at = 0; at < std::ssize(inked); ++at) {
    if (inked[at] == 0) continue;
    if (bands.empty() || bands.back().end < at) bands.push_back({at, at});
    ++bands.back().end;
  }
  return bands;
}

/// Rows that only happen to share a blank place mostly have a number and more in one band.
/// Row names, such as "Fiat 128", may.
bool areLinedUp(std::span<const Words> rows, std::span<const Band> bands, bool mayHaveRowNames) {
  std::vector<int> crowded(bands.size());
  for (const Words& row : rows) {
    if (!cellsInBands(row, bands)) return false;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t band = bandOf(row[i], bands);
      const bool shared = band == bandOf(row[i - 1], bands);
      const bool quoted = row[i].text.starts_with('"') || row[i - 1].text.ends_with('"');
      if (shared && (row[i].afterGap || quoted)) return false;
      const bool inRowName = mayHaveRowNames && band == 0 && isWord(row.front().text);
      crowded[band] += shared && !inRowName && !belongTogether(row[i - 1], row[i]);
    }
  }
  return 2 * std::ranges::max(crowded) < std::ssize(rows);
}

/// For each band, the rows in which its cell goes on from the one before; −1 if in any it does not.
std::vector<int> continuations(std::span<const Words> rows, std::span<const Band> bands,
                               bool secondMayBeRowName) {
  std::vector<int> counts(bands.size());
  for (const Words& row : rows) {
    const Words cells = *cellsInBands(row, bands);
    for (std::size_t j = 1; j < bands.size(); ++j) {
      if (counts[j] < 0 || cells[j].text.empty() || cells[j - 1].text.empty()) continue;
      const bool inRowName = secondMayBeRowName && j == 1 && isWord(cells[0].text);
      counts[j] = inRowName || belongTogether(cells[j - 1], cells[j]) ? counts[j] + 1 : -1;
    }
  }
  return counts;
}

}  // namespace

std::optional<Words> cellsInBands(const Words& words, std::span<const Band> bands) {
  Words cells(bands.size());
  for (const Word& word : words) {
    Word& cell = cells[bandOf(word, bands)];
    if (cell.text.empty()) {
      cell = word;
    } else if (isValue(cell.text) && isValue(word.text)) {
      return std::nullopt;
    } else {
      extend(cell, word);
    }
  }
  return cells;
}

std::vector<Band> bandsOf(std::span<const Words> rows, const Words& header) {
  auto bands = inkedBands(rows);
  const bool hasRowNames = !header.empty() && header.front().start >= bands.front().end;
  if (bands.size() < 2 || !areLinedUp(rows, bands, hasRowNames || header.size() < bands.size()))
    return {};
  if (header.empty()) return bands;

  // "New York" over "San Jose" leaves a blank place inside a column, and one part without a name.
  std::vector<char> named(bands.size());
  for (const Word& word : header) named[bandOf(word, bands)] = 1;
  const auto continues = continuations(rows, bands, hasRowNames && named[1] == 0);
  std::vector<Band> merged{bands.front()};
  bool lastIsNamed = named.front() != 0 || hasRowNames;
  for (std::size_t j = 1; j < bands.size(); ++j) {
    const bool joins = continues[j] > 0 && (!lastIsNamed || named[j] == 0);
    if (!joins) merged.push_back(bands[j]);
    merged.back().end = bands[j].end;
    lastIsNamed = named[j] != 0 || (joins && lastIsNamed);
  }
  return merged;
}

}  // namespace regression::reading
