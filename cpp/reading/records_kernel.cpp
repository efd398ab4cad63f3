#include <algorithm>
#include <bit>

#include "reading/block.hpp"
#include "reading/records.hpp"
#include "reading/text.hpp"

namespace regression::reading {
namespace {

/// Neither a space, a quote nor part of a character that could be a space.
bool isPlain(char c) { return static_cast<signed char>(c) > '"'; }

std::string_view withoutSpaces(std::string_view cell) {
  return cell.empty() || (isPlain(cell.front()) && isPlain(cell.back())) ? cell : trimmed(cell);
}

}  // namespace

inline const char* Scanner::cellEnd(const char* from) const {
  for (; end_ - from >= blockSize; from += blockSize) {
    const Block block = blockAt(from);
    const unsigned stops = bitsOf((block == separator_) | (block == '\n') | (block == '\r'));
    if (stops != 0) return from + std::countr_zero(stops);
  }
  while (!endsCell(from)) ++from;
  return from;
}

bool Scanner::endsCell(const char* from) const {
  return from == end_ || *from == separator_ || *from == '\n' || *from == '\r';
}

const char* Scanner::pastSpaces(const char* from) const {
  while (from < end_ && *from == ' ') ++from;
  return from;
}

/// The next quote that is not escaped, or `end_`. R's write.table escapes with a backslash.
const char* Scanner::closingQuote(const char* opening, bool backslashes) const {
  for (const char* at = opening + 1; at < end_; ++at) {
    if (*at != '"' || (backslashes && at[-1] == '\\')) continue;
    if (at + 1 == end_ || at[1] != '"') return at;
    ++at;
  }
  return end_;
}

std::string_view Scanner::unquoted(std::string_view inside, bool backslashes, Record& record) {
  record.hasQuotedCell = true;
  int breaks = 0;
  bool escaped = false;
  for (std::size_t i = 0; i < inside.size(); ++i) {
    if (isPlain(inside[i])) continue;
    escaped |= inside[i] == '"';
    breaks += inside[i] == '\r' || (inside[i] == '\n' && (i == 0 || inside[i - 1] != '\r'));
  }
  if (breaks > 0 && separator_ != cellSeparator) {
    line_ += breaks;
    for (const char c : inside) record.separatorsInQuotes += c == separator_;
  }
  if (!escaped) return withoutSpaces(inside);
  std::string& plain = unescaped_.emplace_front();
  for (std::size_t i = 0; i < inside.size(); ++i) {
    const bool escape = inside[i] == '"' || (backslashes && inside[i] == '\\');
    if (escape && i + 1 < inside.size() && inside[i + 1] == '"') ++i;
    plain += inside[i];
  }
  return trimmed(plain);
}

/// A cell that starts with a space or a quote. A quote that does not enclose the cell is text.
std::string_view Scanner::takeOddCell(Record& record) {
  const char* start = pastSpaces(at_);
  const bool quoted = start < end_ && *start == '"';
  for (int attempt = 0; quoted && attempt < 2; ++attempt) {
    const char* closing = closingQuote(start, attempt == 1);
    if (closing < end_ && endsCell(pastSpaces(closing + 1))) {
      at_ = pastSpaces(closing + 1);
      return unquoted({start + 1, closing}, attempt == 1, record);
    }
  }
  at_ = cellEnd(start);
  const std::string_view cell(start, at_);
  if (quoted && cell.find('"', 1) == cell.npos && record.unclosedQuoteLine == 0) {
    record.unclosedQuoteLine = line_;
  }
  return withoutSpaces(cell);
}

void Scanner::scanRecord(Record& record) {
  record.cells.clear();
  record.line = line_;
  record.unclosedQuoteLine = record.separatorsInQuotes = 0;
  record.hasQuotedCell = false;
  const char* const start = at_;
  const char* at = start;
  for (;; ++at) {
    std::string_view cell;
    if (at < end_ && (*at == '"' || *at == ' ')) {
      at_ = at;
      cell = takeOddCell(record);
      at = at_;
    } else {
      const char* const stop = cellEnd(at);
      cell = withoutSpaces({at, stop});
      at = stop;
    }
    const std::size_t kept = record.cells.size();
    if (kept < mostCells_ || (kept == mostCells_ && !cell.empty())) record.cells.push_back(cell);
    if (at == end_ || *at == '\n' || *at == '\r') break;
  }
  record.source = {start, at};
  if (at < end_) at += *at == '\r' && at + 1 < end_ && at[1] == '\n' ? 2 : 1;
  at_ = at;
  ++line_;
}

bool Scanner::next(Record& record) {
  while (at_ < end_) {
    scanRecord(record);
    if (record.extent() > 0) return true;
  }
  return false;
}

std::size_t lineCountBound(std::string_view text) {
  std::size_t count = 1;
  std::size_t at = 0;
  for (; at + blockSize < text.size(); at += blockSize) {
    const Block block = blockAt(&text[at]);
    count += std::popcount(
        bitsOf((block == '\n') | ((block == '\r') & (blockAt(&text[at + 1]) != '\n'))));
  }
  for (const char c : text.substr(at)) count += c == '\n' || c == '\r';
  return count;
}

}  // namespace regression::reading
