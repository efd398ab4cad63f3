#include "reading/text.hpp"

#include <algorithm>
#include <cwctype>

namespace regression::reading {

bool isDigits(std::string_view text) { return !text.empty() && std::ranges::all_of(text, isDigit); }

std::size_t spaceLength(std::string_view text) {
  if (text.empty()) return 0;
  const auto first = static_cast<unsigned char>(text.front());
  if (first <= ' ') return 1;
  if (first != 0xC2 && first < 0xE2) return 0;
  return takeAny(text, "|\u00A0|\u202F|\u2009|\u2007|\u2002|\u2003|\u200B|\u200E|\u3000|\uFEFF|")
      .size();
}

std::string_view trimmed(std::string_view text) {
  while (const std::size_t length = spaceLength(text)) text.remove_prefix(length);
  while (!text.empty()) {
    std::size_t last = text.size() - 1;
    while (last > 0 && (text[last] & 0xC0) == 0x80) --last;
    if (spaceLength(text.substr(last)) == 0) break;
    text = text.substr(0, last);
  }
  return text;
}

std::string folded(std::string_view text) {
  std::string lower(text);
  for (std::size_t i = 0; i < lower.size(); ++i) {
    if (lower[i] >= 'A' && lower[i] <= 'Z') lower[i] |= 0x20;
    if ((lower[i] & 0xE0) != 0xC0 || i + 1 == lower.size()) continue;
    const auto letter = std::towlower(((lower[i] & 0x1F) << 6) | (lower[i + 1] & 0x3F));
    if (letter < 0x80 || letter >= 0x800) continue;
    lower[i] = static_cast<char>(0xC0 | (letter >> 6));
    lower[++i] = static_cast<char>(0x80 | (letter & 0x3F));
  }
  return lower;
}

bool isAmong(std::string_view word, std::string_view words) {
  if (word.empty() || word.contains('|')) return false;
  for (auto at = words.find(word); at != words.npos; at = words.find(word, at + 1)) {
    if (words[at - 1] == '|' && words[at + word.size()] == '|') return true;
  }
  return false;
}

std::string_view takeAny(std::string_view& text, std::string_view prefixes) {
  if (text.empty()) return {};
  for (std::size_t at = 1; at < prefixes.size(); ++at) {
    if (prefixes[at] != text.front() || prefixes[at - 1] != '|') continue;
    const auto prefix = prefixes.substr(at, prefixes.find('|', at) - at);
    if (text.starts_with(prefix)) {
      text.remove_prefix(prefix.size());
      return prefix;
    }
  }
  return {};
}

std::string_view takeLine(std::string_view& text) {
  std::size_t length = 0;
  while (length < text.size() && text[length] != '\n' && text[length] != '\r') ++length;
  const auto line = text.substr(0, length);
  text.remove_prefix(length);
  takeAny(text, "|\r\n|\n|\r|");
  return line;
}

std::vector<std::string_view> linesOf(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) lines.push_back(takeLine(text));
  return lines;
}

std::string_view opening(std::string_view text) {
  constexpr int mostLines = 300;
  constexpr std::size_t mostBytes = 1 << 18;
  const auto start = text.substr(0, mostBytes);
  auto rest = start;
  for (int lines = 0; lines < mostLines && !rest.empty();) {
    lines += !trimmed(takeLine(rest)).empty();
  }
  if (!rest.empty() || start.size() == text.size()) {
    return start.substr(0, start.size() - rest.size());
  }
  return start.substr(0, start.find_last_of("\r\n"));
}

}  // namespace regression::reading
