#include "table/recoding.hpp"

#include <algorithm>
#include <utility>

#include "messages/wording.hpp"

namespace regression {

CodedText withLevels(CodedText text, std::span<const int> order) {
  std::vector<std::int32_t> newCode(text.levels.size());
  std::vector<std::string> levels;
  levels.reserve(order.size());
  for (const int oldCode : order) {
    newCode[oldCode] = static_cast<std::int32_t>(levels.size());
    levels.push_back(std::move(text.levels[oldCode]));
  }
  for (auto& code : text.codes) {
    if (code != missingCode) code = newCode[code];
  }
  return {std::move(text.codes), std::move(levels)};
}

CodedText codedValues(const Column& column, const Rows& rows, std::span<const double> distinct) {
  CodedText text{.codes = std::vector(column.size(), missingCode)};
  std::vector<std::int32_t> codeOfRank;
  for (const double value : distinct) {
    std::string level = column.kind() == ColumnKind::date ? dateText(value) : numberText(value);
    if (text.levels.empty() || text.levels.back() != level) text.levels.push_back(std::move(level));
    codeOfRank.push_back(static_cast<std::int32_t>(text.levels.size()) - 1);
  }
  const auto numbers = column.numbers();
  for (int i = 0; i < rows.size(); ++i) {
    const int row = rows[i];
    text.codes[row] =
        codeOfRank[std::ranges::lower_bound(distinct, numbers[row]) - distinct.begin()];
  }
  return text;
}

}  // namespace regression
