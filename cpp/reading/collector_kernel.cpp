#include <cmath>
#include <functional>

#include "reading/collector.hpp"

namespace regression::reading {

std::int32_t Dictionary::codeOf(std::string_view text, std::vector<std::string>& levels) {
  const auto hash = static_cast<std::uint32_t>(std::hash<std::string_view>{}(text));
  for (std::size_t at = hash;; ++at) {
    Slot& slot = slots_[at & (slots_.size() - 1)];
    if (slot.code == missingCode) {
      const auto code = static_cast<std::int32_t>(levels.size());
      slot = {hash, code};
      levels.emplace_back(text);
      if (2 * levels.size() > slots_.size()) grow();
      return code;
    }
    if (slot.hash == hash && levels[slot.code] == text) return slot.code;
  }
}

inline void Collector::add(std::string_view cell, int line) {
  if (!plan.isNumeric()) {
    text.codes.push_back(cell.empty() ? missingCode : dictionary_.codeOf(cell, text.levels));
    return;
  }
  // The sample is read closely again, so that the whole column's evidence includes the sample's.
  const bool quick = plan.kind == ColumnKind::number && numbers.size() >= sampleRows;
  const char mark = plan.convention == decimalComma ? ',' : '.';
  double value = quick ? plainNumber(cell, mark) : missingNumber;
  if (std::isnan(value)) {
    value = readClosely(cell, line);
  } else {
    Votes& votes = evidence.numbers;
    const double size = std::abs(value);
    const bool couldBeGrouped =
        cell.size() > 4 && cell[cell.size() - 4] == mark && size >= 1 && size < 1000;
    ++votes.cells;
    votes.unclear[plan.convention] += couldBeGrouped;
    votes.proofs[plan.convention] += !couldBeGrouped && value != std::trunc(value);
  }
  numbers.push_back(value);
}

void collectRow(std::span<Collector> columns, std::span<const std::string_view> cells, int line) {
  for (std::size_t j = 0; j < columns.size(); ++j) {
    columns[j].add(j < cells.size() ? cells[j] : std::string_view{}, line);
  }
}

}  // namespace regression::reading
