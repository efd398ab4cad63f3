#include "reading/notices.hpp"

#include <algorithm>
#include <utility>

#include "messages/refusal.hpp"
#include "messages/wording.hpp"
#include "reading/grid.hpp"

namespace regression::reading {
namespace {

constexpr std::size_t mostLines = 20;
constexpr int mostOfAKind = 20;

}  // namespace

void Lines::add(int line, std::string_view held) {
  if (count++ == 0) text = held;
  if (first.size() < mostLines) first.push_back(line);
}

void Notices::callLines(const char* noun, int firstNumber) {
  noun_ = noun;
  firstNumber_ = firstNumber;
}

std::vector<int> Notices::sourceLines(const Lines& lines, int position) const {
  std::vector<int> source;
  if (grid_ != nullptr && !grid_->columnLines.empty()) {
    if (position > 0 && lines.count > 0) source.push_back(grid_->columnLines.at(position - 1));
    return source;
  }
  for (int line : lines.first) {
    if (grid_ != nullptr && line <= std::ssize(grid_->rowLines)) line = grid_->rowLines[line - 1];
    line += firstNumber_ - 1;
    if (source.empty() || source.back() != line) source.push_back(line);
  }
  return source;
}

std::string Notices::placeText(const std::vector<int>& lines, int untold,
                               std::string_view column) const {
  if (lines.empty()) return column.empty() ? "" : concat({"Column ", inQuotes(column), ": "});
  std::string place = concat({noun_, lines.size() > 1 ? "s " : " "});
  for (const int& line : lines) {
    if (&line != lines.data()) place += &line == &lines.back() && untold == 0 ? " and " : ", ";
    place += std::to_string(line);
  }
  if (untold > 0) place += concat({" and ", counted(untold, "other")});
  return concat({place, column.empty() ? "" : concat({", column ", inQuotes(column)}), ": "});
}

void Notices::add(const char* kind, const Lines& lines, std::string_view words, Heading column) {
  lastWasTold_ = std::ranges::count(notices_, kind, &Notice::kind) < mostOfAKind;
  untold_ += !lastWasTold_;
  if (!lastWasTold_) return;
  Notice& notice = notices_.emplace_back();
  notice.kind = kind;
  notice.lines = sourceLines(lines, column.position);
  const int unlisted = lines.count - static_cast<int>(lines.first.size());
  notice.message = concat({placeText(notice.lines, unlisted, column.name), words});
  notice.column = column.name;
  notice.position = column.position;
  notice.text = lines.text;
}

Notices& Notices::tell(const char* kind, const Lines& lines,
                       std::initializer_list<std::string_view> words, Heading column) {
  lastWasTold_ = false;
  if (lines.count > 0) add(kind, lines, concat(words), column);
  return *this;
}

Notices& Notices::tell(const char* kind, Heading column,
                       std::initializer_list<std::string_view> words, std::string_view text) {
  add(kind, {.text = std::string(text)}, concat(words), column);
  return *this;
}

Notices& Notices::offer(std::string_view label, bool chosen, const char* option,
                        const char* value) {
  if (lastWasTold_) notices_.back().choices.push_back({std::string(label), chosen, option, value});
  return *this;
}

void Notices::offerBoth(const char* option, bool answer, const char* ifTrue, const char* ifFalse) {
  offer(ifTrue, answer, option, "true").offer(ifFalse, !answer, option, "false");
}

void Notices::refuseAt(const char* kind, int line, std::string_view why) const {
  refuse(kind, concat({placeText(sourceLines({.first = {line}, .count = 1}, 0), 0, ""), why}));
}

std::vector<Notice> Notices::all() && {
  if (untold_ > 0) {
    tell("moreNotices", Heading{},
         {"The list leaves out ", counted(untold_, "more notice"), " like these."});
  }
  return std::move(notices_);
}

}  // namespace regression::reading
