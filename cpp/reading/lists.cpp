#include "reading/lists.hpp"

#include <algorithm>
#include <utility>

#include "reading/cell.hpp"
#include "reading/records.hpp"
#include "reading/text.hpp"
#include "reading/words.hpp"

namespace regression::reading {
namespace {

/// Removes "x:", "x =" or "x <-" from `line`.
void takeAssignment(std::string_view& line, List& list) {
  const std::size_t at = std::min(line.find_first_of(":="), line.find("<-"));
  if (at == line.npos || !isLetter(line[0])) return;
  const auto name = line.substr(0, at);
  const bool inTime = line[at] == ':' && isDigit(name.back()) && name.contains(' ');
  if (inTime || name.find_first_of("\t;,|\x1F") != name.npos) return;
  list.name = trimmed(name);
  list.assigned = true;
  line = trimmed(line.substr(at + (line[at] == '<' ? 2 : 1)));
}

/// Removes "c(" or a bracket, and returns what will close it.
std::string_view takeOpening(std::string_view& line) {
  const auto opening = takeAny(line, "|c(|np.array([|[|{|");
  return opening.empty() ? "" : opening == "c(" ? ")" : opening == "{" ? "}" : "]";
}

void addCells(std::string_view text, List& list) {
  const std::size_t mark = text.find_first_of("\x1F\t;|");
  if (mark == text.npos && text.contains(' ') && !text.contains('"')) {
    // The space tells "1,200, 1,300" and "1,5 2,5" from "1,2,3".
    const bool byComma = text.contains(", ");
    Words words;
    splitWords(text, words);
    const auto isWhole = [](const Word& word) {
      return !word.text.contains(',') || isValue(word.text);
    };
    for (Word& word : words) {
      if (byComma && word.text.ends_with(',')) word.text.remove_suffix(1);
    }
    if (std::ranges::all_of(words, isWhole)) {
      for (const Word& word : words) list.cells.emplace_back(word.text);
      while (list.cells.size() > 1 && !list.assigned && isWord(list.cells[0]) &&
             isWord(list.cells[1]) && std::ranges::any_of(list.cells, isValue) &&
             list.cells[0].size() < 100) {
        list.cells[0] += " " + list.cells[1];
        list.cells.erase(list.cells.begin() + 1);
      }
      return;
    }
  }
  Scanner scanner(text, mark == text.npos ? ',' : text[mark], 1, mostRows);
  if (Record record; scanner.next(record)) {
    for (int j = 0; j < record.extent(); ++j) list.cells.emplace_back(record.cells[j]);
  }
}

/// R starts each line of a printed vector with the place of its first value.
std::string_view takeVectorIndex(std::string_view& line) {
  const std::size_t end = line.find("] ");
  if (!line.starts_with('[') || end == line.npos || !isDigits(line.substr(1, end - 1))) return "";
  return std::exchange(line, line.substr(end + 1)).substr(1, end - 1);
}

}  // namespace

std::vector<List> listsOf(std::string_view text) {
  std::vector<List> lists;
  std::string_view closing;
  for (int number = 1; !text.empty(); ++number) {
    auto line = trimmed(takeLine(text));
    if (line.empty()) continue;
    const auto index = takeVectorIndex(line);
    const bool runsOn = !lists.empty() && (!closing.empty() || (!index.empty() && index != "1"));
    if (!runsOn) {
      List& list = lists.emplace_back(List{.line = number, .assigned = !index.empty()});
      takeAssignment(line, list);
      closing = takeOpening(line);
    }
    if (const auto end = line.rfind(closing); !closing.empty() && end != line.npos) {
      line = line.substr(0, end);
      closing = "";
    }
    List& list = lists.back();
    addCells(trimmed(line), list);
    if (!list.assigned && !runsOn && !list.cells.empty() && isWord(list.cells.front())) {
      list.name = std::move(list.cells.front());
      list.cells.erase(list.cells.begin());
    }
  }
  return lists;
}

}  // namespace regression::reading
