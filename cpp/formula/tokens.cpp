#include "formula/tokens.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <utility>

#include "messages/wording.hpp"

namespace regression {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

constexpr std::size_t longestSource = 200'000;

/// Each spelling and the symbol it means, longest first. A space means none.
constexpr auto symbols = std::to_array<Spelling>(
    {{"%in%", "%in%"}, {"%/%", "%/%"}, {"%%", "%%"}, {"**", "^"},     {"<=", "<="}, {">=", ">="},
     {"==", "=="},     {"!=", "!="},   {"&&", "&"},  {"||", "|"},     {"::", "::"}, {"−", "-"},
     {"–", "-"},       {"×", "*"},     {"·", "*"},   {"∼", "~"},      {"˜", "~"},   {"～", "~"},
     {"≤", "<="},      {"≥", ">="},    {"≠", "!="},  {"\u00A0", " "}, {"\t", " "},  {"\n", " "},
     {"\r", " "},      {" ", " "}});
constexpr std::string_view singleSymbols = "~+-*/^:<>=!&|(),";

/// Opening and closing marks.
constexpr auto quotes = std::to_array<Spelling>(
    {{"`", "`"}, {"\"", "\""}, {"'", "'"}, {"“", "”"}, {"”", "”"}, {"‘", "’"}, {"’", "’"}});

constexpr auto reservedWords = std::to_array<std::string_view>(
    {"TRUE", "FALSE", "NULL", "NA", "NaN", "Inf", "if", "else", "for", "while", "repeat", "break",
     "next", "in", "function", "."});

template <std::size_t size>
const Spelling* startOf(std::string_view rest, const std::array<Spelling, size>& spellings) {
  const auto found =
      std::ranges::find_if(spellings, [&](auto& entry) { return rest.starts_with(entry.first); });
  return found == spellings.end() ? nullptr : &*found;
}

bool isDigit(char c) { return c >= '0' && c <= '9'; }

bool startsNumber(std::string_view rest) {
  return isDigit(rest[0]) || (rest[0] == '.' && rest.size() > 1 && isDigit(rest[1]));
}

/// The length of the name at the start of `rest`, which may be 0.
std::size_t nameLength(std::string_view rest) {
  if (rest.empty() || startsNumber(rest) || rest[0] == '_') return 0;
  std::size_t length = 0;
  for (; length < rest.size(); ++length) {
    const char c = rest[length];
    const bool isLetter = (c & 0x80) != 0 ? !startOf(rest.substr(length), symbols) &&
                                                !startOf(rest.substr(length), quotes)
                                          : (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
    if (!isLetter && !isDigit(c) && c != '.' && c != '_') break;
  }
  return length;
}

int utf16Units(char byte) { return (byte & 0xC0) == 0x80 ? 0 : (byte & 0xF8) == 0xF0 ? 2 : 1; }

std::size_t byteOffset(std::string_view source, int units) {
  std::size_t offset = 0;
  while (offset < source.size() && (units > 0 || utf16Units(source[offset]) == 0)) {
    units -= utf16Units(source[offset++]);
  }
  return offset;
}

/// Fills in the text between the marks, and returns the length with them; 0 if they never close.
std::size_t readQuoted(std::string_view rest, const Spelling& marks, Token& token) {
  token.kind = marks.first == "`" ? Token::Kind::quotedName : Token::Kind::text;
  for (std::size_t at = marks.first.size(); at < rest.size(); ++at) {
    if (rest.substr(at).starts_with(marks.second)) return at + marks.second.size();
    const bool escaped = rest[at] == '\\' && at + 1 < rest.size();
    at += escaped;
    token.text += escaped && rest[at] == 'n' ? '\n' : rest[at];
  }
  return 0;
}

/// Reads one token, and returns its length in bytes.
std::size_t readToken(std::string_view rest, int position, Token& token) {
  const Span here{position, position + 1};
  if (const auto* marks = startOf(rest, quotes)) {
    if (const std::size_t length = readQuoted(rest, *marks, token)) return length;
    refuse("syntax",
           concat({"The ", marks->first, " at character ", std::to_string(here.end),
                   " is never closed. Add another after the name."}),
           here);
  }
  if (startsNumber(rest)) {
    const char* const start = &rest.front();
    const auto length = static_cast<std::size_t>(
        fast_float::from_chars(start, start + rest.size(), token.value).ptr - start);
    token.kind = Token::Kind::number;
    token.text = rest.substr(0, length + rest.substr(length).starts_with('L'));
    return token.text.size();
  }
  if (const std::size_t length = nameLength(rest)) {
    token.kind = Token::Kind::name;
    token.text = rest.substr(0, length);
    return length;
  }
  token.kind = Token::Kind::symbol;
  if (const auto* symbol = startOf(rest, symbols)) {
    token.text = symbol->second;
    return symbol->first.size();
  }
  token.text = rest.substr(0, 1);
  if (singleSymbols.contains(rest[0])) return 1;
  refuse("syntax",
         concat({inQuotes(token.text), " at character ", std::to_string(here.end),
                 " has no meaning in a formula.",
                 rest[0] == '$' ? " Write the column's name alone."
                                : " If it is part of a column's name, put the name in backticks."}),
         here);
}

}  // namespace

std::vector<Token> tokensOf(std::string_view source) {
  if (source.size() > longestSource) {
    refuse("limit", concat({"The formula is past the limit of ", counted(longestSource, "byte"),
                            ". A dot stands for all the other columns: y ~ ."}));
  }
  std::vector<Token> tokens;
  int position = 0;
  while (!source.empty()) {
    Token token{.span = {position}};
    const std::size_t length = readToken(source, position, token);
    for (const char byte : source.substr(0, length)) position += utf16Units(byte);
    source.remove_prefix(length);
    token.span.end = position;
    if (!token.is(" ")) tokens.push_back(std::move(token));
  }
  tokens.push_back({.span = {position, position}});
  return tokens;
}

bool isPlainName(std::string_view name) {
  return !name.empty() && nameLength(name) == name.size() &&
         !std::ranges::contains(reservedWords, name);
}

std::string textAt(std::string_view source, Span span) {
  const std::size_t start = byteOffset(source, span.start);
  return std::string(source.substr(start, byteOffset(source, span.end) - start));
}

std::string replacedAt(std::string_view source, Span span, std::string_view replacement) {
  return concat({source.substr(0, byteOffset(source, span.start)), replacement,
                 source.substr(byteOffset(source, span.end))});
}

}  // namespace regression
