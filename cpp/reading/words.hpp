#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace regression::reading {

/// Characters between spaces or in quotes, and where they stand on a line of fixed-width type.
struct Word {
  std::string_view text;  ///< with its quotes
  int start = 0;
  int end = 0;
  bool afterGap = false;  ///< after a tab, or two spaces or more
};

using Words = std::vector<Word>;

void splitWords(std::string_view line, Words& words);

/// Makes one word of `first`, `last` and all between them on their line.
void extend(Word& first, const Word& last);

/// Joins the words that only one space parts.
[[nodiscard]] Words phrasesOf(const Words& words);

/// Whether two neighbours read as one cell: "New York", "2024-03-09 14:30" or "12 kg".
[[nodiscard]] bool belongTogether(const Word& first, const Word& second);

/// Joins all the words that belong together, if that leaves exactly `count`.
bool joinDownTo(Words& words, int count);

}  // namespace regression::reading
