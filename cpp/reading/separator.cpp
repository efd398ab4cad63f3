#include "reading/separator.hpp"

#include <algorithm>
#include <span>

#include "reading/aligned.hpp"
#include "reading/cell.hpp"
#include "reading/records.hpp"
#include "reading/text.hpp"
#include "reading/words.hpp"

namespace regression::reading {
namespace {

constexpr std::size_t recordsTried = 100;
constexpr int cellsTried = 50;

/// From 1 for a value, down to 0.3 for what looks like several cells run together.
double cleanness(std::string_view cell, bool mayBeQuoted) {
  const Cell meaning = interpret(cell);
  if (meaning.type == CellType::number && meaning.unit.empty() && cell.contains(' ')) return 0.6;
  if (!meaning.isWord()) return 1;
  if (mayBeQuoted) return 0.8;
  bool prose = false;
  for (std::size_t i = 0; i < cell.size(); ++i) {
    if (cell[i] == ',' && i + 2 < cell.size() && cell[i + 1] == ' ' && isLetter(cell[i + 2])) {
      prose = true;
    } else if (std::string_view("\t;|,\"").contains(cell[i])) {
      return 0.3;
    }
  }
  Words words;
  splitWords(cell.substr(0, 200), words);
  const auto standsApart = [](const Word& word) { return word.afterGap || isValue(word.text); };
  return std::ranges::any_of(words, standsApart) ? 0.5 : prose ? 0.7 : 0.8;
}

double cleanness(const Record& record) {
  const int count = std::min(record.extent(), cellsTried);
  double sum = 0;
  for (const auto cell : std::span(record.cells).first(count)) {
    sum += cleanness(cell, record.hasQuotedCell && !cell.contains('"'));
  }
  return sum / count;
}

/// The credit for clean names, as many as the cells, just above the first values.
double headerCredit(std::span<const Record> records, int usualSize) {
  const auto data = std::ranges::find_if(records, [&](const Record& record) {
    return record.size() == usualSize && std::ranges::any_of(record.cells, isValue);
  });
  if (data == records.end()) return 0.25 * cleanness(records.front());
  if (data == records.begin()) return 0;
  const Record& header = data[-1];
  const bool even = header.size() == usualSize || header.extent() == data->extent();
  return (even ? 0.5 : header.size() + 1 == usualSize ? 0.35 : 0) * cleanness(header);
}

double scoreOf(std::string_view text, char separator) {
  Scanner scanner(text, separator);
  const auto records = scanner.take(recordsTried);
  std::vector<int> sizes;
  for (const Record& record : records) {
    if (record.size() > 1 || separator == noSeparator) sizes.push_back(record.size());
  }
  if (sizes.empty()) return 0;
  const int usualSize = commonest(sizes);
  double sum = 0;
  for (const Record& record : records) {
    sum += (record.size() == usualSize ? 1 : 0.4) * cleanness(record);
  }
  return sum / static_cast<double>(records.size()) + headerCredit(records, usualSize);
}

}  // namespace

char likeliestSeparator(std::string_view text) {
  text = opening(text);
  char best = noSeparator;
  double bestScore = 0.95 * scoreOf(text, noSeparator);
  for (const char separator : {'\t', ';', ',', '|', ' '}) {
    if (!text.contains(separator) && (separator != ' ' || !text.contains('\t'))) continue;
    // Runs of spaces and tabs split nearly anything, and lose which cell is empty.
    const double score = separator == ' '
                             ? (best == '\t' ? 0.85 : 0.98) * scoreOf(alignedGrid(text).text, '\t')
                             : scoreOf(text, separator);
    if (score > bestScore) {
      best = separator;
      bestScore = score;
    }
  }
  return best;
}

}  // namespace regression::reading
