#include "reading/frame.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "messages/refusal.hpp"
#include "messages/wording.hpp"
#include "reading/cell.hpp"
#include "reading/header.hpp"
#include "reading/records.hpp"
#include "reading/text.hpp"

namespace regression::reading {
namespace {

using Records = std::span<const Record>;

constexpr std::size_t mostRecords = 300;

/// A line break or a run of spaces inside a name becomes one space, so that it can be typed.
std::string nameFrom(std::string_view cell) {
  if (cell.size() > 2 && cell.starts_with('`') && cell.ends_with('`')) {
    cell = cell.substr(1, cell.size() - 2);  // As a tibble prints a name with a space.
  }
  std::string name;
  while (!cell.empty()) {
    const std::size_t space = spaceLength(cell);
    if (space == 0 || !name.ends_with(' ')) name += space > 0 ? ' ' : cell.front();
    cell.remove_prefix(std::max(space, std::size_t{1}));
  }
  return name;
}

/// The first records; with a header far down, those from it on, and the first few above it.
std::vector<Record> sampleOf(Scanner& scanner, int headerLine) {
  std::vector<Record> sample;
  std::size_t below = 0;
  std::size_t bytes = 0;
  for (Record record; below < mostRecords && bytes < (1 << 21) && scanner.next(record);) {
    if (record.line < headerLine && sample.size() >= mostRecords) continue;
    if (record.line >= headerLine && ++below > 2) bytes += record.source.size();
    sample.push_back(record);
    // With too many columns, two records are enough to say so.
    if (below > 1 && record.extent() > mostColumns + 1 && sample.front().extent() > mostColumns) {
      checkTableSize(0, record.extent());
    }
  }
  return sample;
}

HeaderPlace placeOfLine(Records sample, int line) {
  if (line == 0) return {};
  const auto found = std::ranges::find(sample, line, &Record::line);
  if (found == sample.end()) {
    refuse("invalidOption", concat({"The names cannot be on line ", std::to_string(line),
                                    ", which is empty or past the end."}));
  }
  const auto index = static_cast<int>(found - sample.begin());
  return {index, index + 1};
}

/// Whether a column holds distinct words, or whole numbers that could be an index. Rows that were
/// sorted or sampled have theirs out of order, which R's quotes or their small size give away.
bool namesRows(Records rows, int position, bool quoted) {
  std::set<std::string_view> seen;
  bool rising = true;
  bool small = true;
  bool whole = true;
  double last = -1;
  int values = 0;
  for (const Record& row : rows) {
    const auto cell = row.cell(position);
    if (cell.empty() || row.filled() == 1) continue;
    if (!seen.insert(cell).second) return false;
    if (!isValue(cell)) continue;
    ++values;
    const double number = plainNumber(cell, '.');
    whole &= isDigits(cell) || (quoted && number > 0);
    rising &= number > std::exchange(last, number);
    small &= number <= static_cast<double>(rows.size()) || rows.size() + 1 >= mostRecords;
  }
  if (2 * values < std::ssize(seen)) return true;
  return values > 0 && whole && (quoted || rising || small);
}

void nameColumns(Frame& frame, const Record& header, Records rows, Notices& notices) {
  checkQuotes(header.unclosedQuoteLine, notices);
  auto& names = frame.givenNames;
  for (int j = 0; j < header.extent(); ++j) names.push_back(nameFrom(header.cells[j]));
  if (isAmong(names.front(), "|Unnamed: 0|...1|")) names.front().clear();
  const bool quoted = header.source.starts_with('"');

  const auto fillsLast = [&](const Record& row) { return row.extent() == frame.usualSize; };
  const bool lacksOne = header.size() + 1 == frame.usualSize &&
                        2 * std::ranges::count_if(rows, fillsLast) > std::ssize(rows);
  if (lacksOne && !names.front().empty() && namesRows(rows, 0, quoted)) {
    names.emplace(names.begin());
    const auto first = rows.front().cells.front();
    if (!quoted && !isAmong(first, "|0|1|1:|[1,]|")) {
      Lines line;
      line.add(header.line);
      notices.tell("rowNames", line,
                   {"There is one name fewer than there are columns, so the first column is taken "
                    "to name the rows."});
    }
  }
  for (int j = 0; j < std::ssize(names) && names[j].empty(); ++j) {
    if (std::ranges::all_of(rows, [&](const Record& row) { return row.cell(j).empty(); })) continue;
    if (namesRows(rows, j, quoted)) frame.rowNames = j;
    break;
  }
}

/// A name that is merged down over two rows of headings is in the upper one.
void takeNamesFromAbove(Frame& frame, const Record& above) {
  if (above.line + 1 != frame.headerLine || above.filled() < 2) return;
  for (int j = 0; j < frame.width(); ++j) {
    if (!frame.givenNames[j].empty() || above.cell(j).empty()) continue;
    frame.givenNames[j] = nameFrom(above.cell(j));
    if (frame.rowNames == j) frame.rowNames.reset();
  }
}

Lines linesOfRecords(Records records) {
  Lines lines;
  for (const Record& record : records) {
    lines.add(record.line, *std::ranges::find_if_not(record.cells, &std::string_view::empty));
  }
  return lines;
}

void tellOfHeader(Records sample, HeaderPlace place, bool known, Notices& notices) {
  const Lines above = linesOfRecords(sample.first(place.names.value_or(place.body)));
  notices.tell("skippedAbove", above,
               {"Text above the table is left out, starting with ", inQuotes(above.text), "."});
  if (place.names) {
    const Lines units = linesOfRecords(sample.first(place.body).subspan(*place.names + 1));
    notices.tell("unitsRow", units,
                 {"This row, with ", inQuotes(units.text),
                  ", describes the columns and holds no data, so it is left out."});
  } else if (!known) {
    notices.tell("noHeader", Heading{},
                 {"The data starts without a row of names, so the columns are called V1, V2 and so "
                  "on. If it has names, say which line they are on."});
  }
}

}  // namespace

void checkQuotes(int unclosedQuoteLine, const Notices& notices) {
  if (unclosedQuoteLine == 0) return;
  notices.refuseAt("unclosedQuote", unclosedQuoteLine,
                   "A quotation mark (\") opens here and does not close. Remove it, or add the "
                   "closing one.");
}

Frame frameOf(const Grid& grid, std::optional<int> header, Notices& notices) {
  const bool chosenByUser = header.has_value();
  if (!header) header = grid.header;
  Scanner scanner(grid.text, grid.separator);
  const auto sample = sampleOf(scanner, header.value_or(0));
  if (sample.empty())
    refuse("emptyFile", "The file is empty. Check that it was saved with its data.");
  const HeaderPlace place = header ? placeOfLine(sample, *header) : findHeader(sample);
  const Records rows = Records(sample).subspan(place.body);
  if (rows.empty()) {
    checkTableSize(0, sample.back().extent());
    checkQuotes(sample.back().unclosedQuoteLine, notices);
    refuse("noRows", "There are names of columns, but no rows of data under them.");
  }
  tellOfHeader(sample, place, chosenByUser, notices);

  const RowShape shape = shapeOfRows(rows);
  Frame frame{.bodyStart = static_cast<std::size_t>(rows.front().source.data() - grid.text.data()),
              .bodyLine = rows.front().line,
              .holdsValues = shape.holdsValues,
              .usualSize = shape.size};
  if (place.names) {
    const Record& names = sample[*place.names];
    frame.headerLine = names.line;
    // Between two sizes that are as common as each other, the header's is the right one.
    const auto ofSize = [&](int size) { return std::ranges::count(rows, size, &Record::size); };
    if (ofSize(names.size()) >= ofSize(shape.size)) frame.usualSize = names.size();
    nameColumns(frame, names, rows, notices);
    if (*place.names > 0) takeNamesFromAbove(frame, sample[*place.names - 1]);
  }
  int width = frame.width();
  for (const Record& row : rows) {
    if (row.size() <= frame.usualSize) width = std::max(width, row.extent());
  }
  checkTableSize(0, width);
  frame.leastSize = place.names ? frame.width() : width;
  frame.givenNames.resize(std::max(width, 1));
  frame.holdsValues.resize(frame.width());
  return frame;
}

std::vector<std::string> distinctNames(const Frame& frame) {
  std::vector<std::string> names = frame.givenNames;
  std::set<std::string_view> taken(frame.givenNames.begin(), frame.givenNames.end());
  std::set<std::string_view> seen;
  for (int j = 0; j < frame.width(); ++j) {
    const std::string& given = frame.givenNames[j];
    if (!given.empty() && seen.insert(given).second) continue;
    const std::string stem = !given.empty()        ? given
                             : frame.rowNames == j ? "row"
                                                   : concat({"V", std::to_string(j + 1)});
    names[j] = stem;
    for (int copy = 1; taken.contains(names[j]); ++copy) {
      names[j] = concat({stem, ".", std::to_string(copy)});
    }
    taken.insert(names[j]);
  }
  return names;
}

}  // namespace regression::reading
