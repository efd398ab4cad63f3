#include "reading/collector.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace regression::reading {
namespace {

constexpr std::size_t mostUnreadTexts = 5;
constexpr std::size_t mostSummaryCells = 100'000;

/// Whether a label starts or ends with "total", as "Total sales" and "North total" do.
bool mentionsTotal(std::string_view label) {
  const std::size_t space = label.find(' ');
  return space != label.npos &&
         (isTotalWord(label.substr(0, space)) || isTotalWord(label.substr(label.rfind(' ') + 1)));
}

}  // namespace

void Dictionary::grow() {
  const auto old = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
  for (const Slot slot : old) {
    if (slot.code == missingCode) continue;
    std::size_t at = slot.hash;
    while (slots_[at & (slots_.size() - 1)].code != missingCode) ++at;
    slots_[at & (slots_.size() - 1)] = slot;
  }
}

Collector::Collector(const Plan& chosen, std::size_t capacity) : plan(chosen) {
  if (plan.isNumeric()) {
    numbers.reserve(capacity);
  } else {
    text.codes.reserve(capacity);
  }
}

double Collector::readClosely(std::string_view cell, int line) {
  const Cell meaning = evidence.observe(cell);
  if (meaning.type == CellType::missing) return missingNumber;

  const bool wantsDate = plan.kind == ColumnKind::date;
  double value = missingNumber;
  if (meaning.type == (wantsDate ? CellType::date : CellType::number)) {
    value = meaning.readings[plan.convention];
  } else if (wantsDate && meaning.type == CellType::number) {
    // Among written dates, a bare number is a slip.
    if (evidence.dates.cells == 0) value = dateOfNumber(meaning.readings[decimalPoint]);
  }
  if (!std::isnan(value)) return value;

  const bool summarises =
      meaning.type == CellType::summary || mentionsTotal(cell) || cell == "n" || cell == "N";
  if (summarises && summaryCells.size() < mostSummaryCells) {
    summaryCells.push_back({static_cast<int>(numbers.size()), std::string(cell)});
  }
  const auto same = std::ranges::find(unread, cell, &Lines::text);
  Lines& lines = same != unread.end()              ? *same
                 : unread.size() < mostUnreadTexts ? unread.emplace_back()
                                                   : otherUnread;
  lines.add(line, cell);
  return missingNumber;
}

void Collector::finish() {
  dictionary_ = {};
  levelCounts.assign(text.levels.size(), 0);
  for (const auto code : text.codes) {
    if (code != missingCode) ++levelCounts[code];
  }
  std::vector<char> summarises(text.levels.size());
  for (std::size_t code = 0; code < text.levels.size(); ++code) {
    const Cell cell = evidence.observe(text.levels[code], levelCounts[code]);
    summarises[code] = cell.type == CellType::summary || mentionsTotal(text.levels[code]);
  }
  for (int row = 0; const auto code : text.codes) {
    if (code != missingCode && summarises[code] != 0 && summaryCells.size() < mostSummaryCells) {
      summaryCells.push_back({row, text.levels[code]});
    }
    ++row;
  }
}

}  // namespace regression::reading
