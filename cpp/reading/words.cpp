#include "reading/words.hpp"

#include <utility>

#include "reading/cell.hpp"
#include "reading/text.hpp"

namespace regression::reading {
namespace {

/// The length of the word that `text` starts with. A no-break space between digits groups them.
std::size_t wordLength(std::string_view text) {
  if (text.starts_with('"')) {
    for (auto at = text.find('"', 1); at != text.npos; at = text.find('"', at + 1)) {
      if (text[at - 1] == '\\') continue;
      if (at + 1 == text.size() || spaceLength(text.substr(at + 1)) > 0) return at + 1;
      if (text[++at] != '"') break;
    }
  }
  std::size_t length = 1;
  for (; length < text.size(); ++length) {
    if (static_cast<signed char>(text[length]) > ' ') continue;
    const std::size_t space = spaceLength(text.substr(length));
    const bool groups = space > 1 && isDigit(text[length - 1]) && length + space < text.size() &&
                        isDigit(text[length + space]);
    if (space > 0 && !groups) break;
  }
  return length;
}

std::string_view spanning(const Word& first, const Word& last) {
  return {first.text.begin(), last.text.end()};
}

}  // namespace

void splitWords(std::string_view line, Words& words) {
  words.clear();
  int column = 0;
  int gap = 0;
  while (!line.empty()) {
    if (const std::size_t space = spaceLength(line)) {
      gap += line[0] == '\t' ? 2 : 1;
      ++column;
      line.remove_prefix(space);
      continue;
    }
    const auto text = line.substr(0, wordLength(line));
    const int start = column;
    for (const char c : text) column += (c & 0xC0) != 0x80;
    words.push_back({text, start, column, std::exchange(gap, 0) > 1});
    line.remove_prefix(text.size());
  }
}

void extend(Word& first, const Word& last) {
  first.text = spanning(first, last);
  first.end = last.end;
}

Words phrasesOf(const Words& words) {
  Words phrases;
  for (const Word& word : words) {
    if (phrases.empty() || word.afterGap) {
      phrases.push_back(word);
    } else {
      extend(phrases.back(), word);
    }
  }
  return phrases;
}

bool belongTogether(const Word& first, const Word& second) {
  if (second.afterGap || first.text.starts_with('"') || second.text.starts_with('"')) return false;
  const Cell both = interpret(spanning(first, second));
  if (both.type == CellType::date || !both.unit.empty()) return true;
  return isWord(first.text) && isWord(second.text);
}

bool joinDownTo(Words& words, int count) {
  Words cells;
  for (std::size_t i = 0; i < words.size(); ++i) {
    Word word = words[i];
    if (i + 2 < words.size() && !words[i + 1].afterGap && !words[i + 2].afterGap &&
        dateCell(spanning(word, words[i + 2]))) {
      i += 2;
      extend(word, words[i]);
    }
    if (!cells.empty() && belongTogether(cells.back(), word)) {
      extend(cells.back(), word);
    } else {
      cells.push_back(word);
    }
  }
  if (std::ssize(cells) != count) return false;
  words = std::move(cells);
  return true;
}

}  // namespace regression::reading
