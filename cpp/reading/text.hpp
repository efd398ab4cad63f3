#pragma once

// Small questions about UTF-8 text.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace regression::reading {

[[nodiscard]] inline bool isDigit(char c) { return c >= '0' && c <= '9'; }
/// Any byte of a character beyond ASCII counts as a letter.
[[nodiscard]] inline bool isLetter(char c) {
  return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c & 0x80) != 0;
}
[[nodiscard]] bool isDigits(std::string_view text);

/// The bytes in the space or invisible character that `text` starts with, or 0.
[[nodiscard]] std::size_t spaceLength(std::string_view text);
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// In lower case, for the Latin, Greek and Cyrillic alphabets.
[[nodiscard]] std::string folded(std::string_view text);

/// Whether `word` is one of `words`, which are written "|one|two|".
[[nodiscard]] bool isAmong(std::string_view word, std::string_view words);

/// Removes from the start of `text` the first of `prefixes`, written "|one|two|", that is there,
/// and returns it.
std::string_view takeAny(std::string_view& text, std::string_view prefixes);

/// Removes the first line from `text`, with its LF, CRLF or CR, and returns it without.
std::string_view takeLine(std::string_view& text);
[[nodiscard]] std::vector<std::string_view> linesOf(std::string_view text);

/// The first lines of `text`: enough to learn its form, and few enough to try every form.
[[nodiscard]] std::string_view opening(std::string_view text);

}  // namespace regression::reading
