#include "reading/sideways.hpp"

#include <algorithm>
#include <utility>

#include "messages/refusal.hpp"
#include "messages/wording.hpp"
#include "reading/cell.hpp"
#include "reading/header.hpp"
#include "reading/lists.hpp"
#include "reading/records.hpp"
#include "reading/text.hpp"

namespace regression::reading {
namespace {

constexpr std::size_t mostLists = 30;

/// Each of `records` becomes a column.
Grid gridOfColumns(std::span<const Record> records, char separator) {
  Grid grid{.separator = separator == cellSeparator ? separator : '\t'};
  int height = 0;
  std::size_t cells = 0;
  for (const Record& record : records) {
    grid.columnLines.push_back(record.line);
    height = std::max(height, record.size());
    cells += record.size();
  }
  if (static_cast<std::size_t>(height) >
      (10 * cells + 100'000) / std::max<std::size_t>(records.size(), 1)) {
    refuse("tooFewFields", "The lines are too uneven in length to be read as columns.");
  }
  std::vector<std::string_view> row(records.size());
  for (int i = 0; i < height; ++i) {
    for (std::size_t j = 0; j < records.size(); ++j) row[j] = records[j].cell(i);
    grid.addRow(row);
  }
  return grid;
}

void tellOfSkipped(const Lines& skipped, Notices& notices) {
  notices.tell("skippedAround", skipped,
               {"Text around the data is left out, starting with ", inQuotes(skipped.text), "."});
}

bool isNumeric(const List& list) {
  const auto values = std::ranges::count_if(list.cells, isValue);
  return values > 1 && values > 2 * std::ranges::count_if(list.cells, isWord);
}

/// Gives "1, 2, 3" the name on the line above it, if every list has one there.
void takeNamesFromAbove(std::vector<List>& lists) {
  if (lists.size() % 2 != 0 || (lists.size() == 2 && !lists[0].assigned)) return;
  for (std::size_t i = 0; i < lists.size(); i += 2) {
    if (!lists[i].cells.empty() || !lists[i + 1].name.empty()) return;
  }
  for (std::size_t i = 0; i < lists.size(); i += 2) {
    lists[i + 1].name = lists[i].name;
    lists[i + 1].assigned = true;
  }
  std::erase_if(lists, [](const List& list) { return list.cells.empty(); });
}

/// Removes titles and notes. A line as long as the lists is a header, and then they are rows.
bool trimProse(std::vector<List>& lists, Lines& skipped) {
  const auto isData = [](const List& list) {
    return isNumeric(list) || (list.assigned && list.cells.size() > 2);
  };
  const auto first = std::ranges::find_if(lists, isNumeric);
  if (first == lists.end()) return false;
  const std::size_t length = first->cells.size();
  std::vector<List> kept;
  for (List& list : lists) {
    const bool fits = list.cells.size() == length;
    if (isNumeric(list) || (fits && (isData(list) || !kept.empty()))) {
      kept.push_back(std::move(list));
      continue;
    }
    const bool couldBeHeader =
        kept.empty() && !list.cells.empty() && list.cells.size() + 2 >= length;
    if (couldBeHeader && !list.assigned) return false;
    skipped.add(list.line, list.name);
  }
  lists = std::move(kept);
  return skipped.count <= 3;
}

/// A table too long for the page goes on below, with its names again.
bool joinContinuations(std::vector<List>& lists) {
  const auto again = std::ranges::find(lists.begin() + 1, lists.end(), lists[0].name, &List::name);
  const auto period = static_cast<std::size_t>(again - lists.begin());
  if (again == lists.end() || period < 2 || lists.size() % period != 0 ||
      lists[0].cells.size() < lists.size())
    return false;
  for (std::size_t i = period; i < lists.size(); ++i) {
    if (lists[i].name != lists[i % period].name) return false;
  }
  for (std::size_t i = period; i < lists.size(); ++i)
    lists[i % period].cells.append_range(lists[i].cells);
  lists.erase(again, lists.end());
  return true;
}

enum class Verdict { rows, likelyRows, likelyLists, lists };

Verdict verdictOn(std::span<const List> lists) {
  const std::size_t count = lists.size();
  const std::size_t length = lists.front().cells.size();
  const auto unnamed = std::ranges::count(lists, "", &List::name);
  if (std::ranges::all_of(lists, &List::assigned)) return Verdict::lists;
  if (length < 3 || length <= count) return Verdict::rows;
  if (unnamed == std::ssize(lists)) {
    return count == 1           ? Verdict::lists
           : count == 2         ? Verdict::likelyLists
           : length > 2 * count ? Verdict::likelyRows
                                : Verdict::rows;
  }
  if (unnamed > 0) return Verdict::rows;
  const std::vector<std::string_view> first(lists[0].cells.begin(), lists[0].cells.end());
  if (holdsYears(first) && !folded(lists[0].name).contains("year")) return Verdict::rows;
  const bool lettered =
      std::ranges::all_of(lists, [](const List& list) { return list.name.size() <= 2; });
  return lettered || length >= 2 * count || lists[0].name.contains("(x)") || holdsYears(first)
             ? Verdict::lists
             : Verdict::likelyLists;
}

}  // namespace

std::optional<Grid> gridOfLists(std::string_view text, std::optional<bool> transpose,
                                Notices& notices) {
  int filled = 0;
  for (auto rest = text; !rest.empty();) {
    const auto line = trimmed(takeLine(rest));
    filled += !line.empty() && !line.starts_with('[') && !line.ends_with(',');
    if (std::cmp_greater(filled, mostLists)) return std::nullopt;
  }
  auto lists = listsOf(text);
  if (lists.size() > mostLists) return std::nullopt;
  takeNamesFromAbove(lists);
  Lines skipped;
  if (!trimProse(lists, skipped)) return std::nullopt;
  const bool continued = joinContinuations(lists);
  const Verdict verdict =
      std::min(verdictOn(lists), continued ? Verdict::likelyLists : Verdict::lists);
  if (verdict == Verdict::rows) return std::nullopt;
  const bool sideways = transpose.value_or(verdict != Verdict::likelyRows);
  if (verdict != Verdict::lists) {
    notices
        .tell("rowsOrVariables", Heading{},
              {"There are few lines and many values on each, so each line could be a variable."})
        .offerBoth("transpose", sideways, "Each line is a variable", "Each line is a row");
  }
  if (!sideways) return std::nullopt;
  tellOfSkipped(skipped, notices);

  const bool named = std::ranges::count(lists, "", &List::name) < std::ssize(lists);
  const std::size_t longest =
      std::ranges::max(lists, {}, [](const List& list) { return list.cells.size(); }).cells.size();
  std::vector<Record> records;
  Lines shorter;
  for (const List& list : lists) {
    Record& record = records.emplace_back(Record{.line = list.line});
    if (named) record.cells.emplace_back(list.name);
    record.cells.insert(record.cells.end(), list.cells.begin(), list.cells.end());
    if (list.cells.size() < longest) shorter.add(list.line);
  }
  notices.tell("unequalLists", shorter,
               {"There are fewer values than the ", std::to_string(longest),
                " of the longest list, so the last are read as missing. Check that no earlier "
                "value was skipped."});
  Grid grid = gridOfColumns(records, text.contains(cellSeparator) ? cellSeparator : '\t');
  grid.header = named ? 1 : 0;
  return grid;
}

Grid transposed(const Grid& grid, Notices& notices) {
  Scanner scanner(grid.text, grid.separator, 1, mostRows + 1);
  auto records = scanner.take(2 * mostColumns);
  const auto isWide = [](const Record& record) { return record.filled() > 1; };
  const auto first = std::ranges::find_if(records, isWide);
  if (first != records.end()) {
    const int firstLine = first->line;
    const int lastLine = std::ranges::find_last_if(records, isWide).front().line;
    Lines skipped;
    std::erase_if(records, [&](const Record& record) {
      const bool outside =
          record.line < firstLine || (record.line > lastLine && record.size() == 1);
      if (outside) skipped.add(record.line, record.cells[record.extent() - 1]);
      return outside;
    });
    tellOfSkipped(skipped, notices);
  }
  if (Record more; scanner.next(more)) checkTableSize(0, 2 * mostColumns);
  checkTableSize(0, static_cast<int>(records.size()));
  return gridOfColumns(records, grid.separator);
}

}  // namespace regression::reading
