#include "reading/pairs.hpp"

#include <algorithm>
#include <array>

#include "messages/wording.hpp"
#include "reading/cell.hpp"
#include "reading/text.hpp"

namespace regression::reading {
namespace {

constexpr int mostTitles = 3;

using Point = std::vector<std::string_view>;

/// In "(1,5; 2,5)" and "(1,200, 3)" not every comma parts the coordinates.
Point coordinatesOf(std::string_view inside) {
  const std::string_view separator = inside.contains(';')    ? ";"
                                     : inside.contains('|')  ? "|"
                                     : inside.contains(", ") ? ", "
                                                             : ",";
  Point point;
  for (auto at = inside.find(separator); at != inside.npos; at = inside.find(separator)) {
    point.push_back(trimmed(inside.substr(0, at)));
    inside.remove_prefix(at + separator.size());
  }
  point.push_back(trimmed(inside));
  return point;
}

/// Passes over what may stand between points, and counts the lines in it.
void skipBetween(std::string_view& text, int& line) {
  while (!text.empty()) {
    if (!takeAny(text, "|\r\n|\n|\r|").empty()) {
      ++line;
    } else if (takeAny(text, "|,|;|.|:|=|{|}|[|]|and|").empty()) {
      if (spaceLength(text) == 0) return;
      text.remove_prefix(spaceLength(text));
    }
  }
}

}  // namespace

std::optional<Grid> gridOfPairs(std::string_view text, Notices& notices) {
  int line = 1;
  Lines titles;
  for (skipBetween(text, line); titles.count < mostTitles; skipBetween(text, line)) {
    const auto title = text.substr(0, text.find_first_of("\r\n"));
    if (title.empty() || title.contains('(')) break;
    titles.add(line, title);
    text.remove_prefix(title.size());
  }
  // "Data:" or "points =" may introduce them.
  const std::size_t lead = text.find_first_of(":=(\r\n");
  if (lead != text.npos && (text[lead] == ':' || text[lead] == '=')) text.remove_prefix(lead);

  Grid grid{.header = 1};
  std::size_t width = 0;
  for (skipBetween(text, line); !text.empty(); skipBetween(text, line)) {
    const std::size_t end = text.find_first_of("()\r\n", 1);
    if (text[0] != '(' || end == text.npos || text[end] != ')') return std::nullopt;
    const Point point = coordinatesOf(text.substr(1, end - 1));
    text.remove_prefix(end + 1);
    if (width == 0) {
      width = point.size();
      if (width < 2) return std::nullopt;
      if (!std::ranges::all_of(point, isWord)) {
        static constexpr std::array<std::string_view, 3> names{"x", "y", "z"};
        if (width > names.size()) {
          grid.header = 0;
        } else {
          grid.addRow(std::span(names).first(width));
          grid.rowLines.push_back(line);
        }
      }
    }
    grid.addRow(point);
    grid.rowLines.push_back(line);
  }
  if (width == 0) return std::nullopt;
  notices.tell("skippedAbove", titles,
               {"Text above the points is left out, starting with ", inQuotes(titles.text), "."});
  return grid;
}

}  // namespace regression::reading
