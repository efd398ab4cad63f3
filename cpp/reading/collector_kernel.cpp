#include <array>
#include <bit>
#include <cmath>
#include <functional>

#include "reading/block.hpp"
#include "reading/collector.hpp"

namespace regression::reading {
namespace {

/// The value of sixteen bytes from 0 to 9, the first of them the most significant digit.
std::int64_t sixteenDigits(Block digits) {
  using Twos [[gnu::vector_size(blockSize)]] = std::uint16_t;
  using Fours [[gnu::vector_size(blockSize)]] = std::uint32_t;
  const auto twos = __builtin_bit_cast(Twos, digits) * (10 << 8 | 1) >> 8;
  const auto fours = __builtin_bit_cast(Fours, twos) * (100 << 16 | 1) >> 16;
  return std::int64_t{fours[0] * 10'000 + fours[1]} * 100'000'000 + (fours[2] * 10'000 + fours[3]);
}

/// As `plainNumber`, with no branch on the sign or the digits of a short decimal. Up to 15 digits
/// and their power of ten are exact doubles, so the one division rounds correctly. It looks at the
/// 17 bytes that end with the cell, if those lie in `source`.
double quickNumber(std::string_view cell, char mark, std::string_view source) {
  const auto offset = reinterpret_cast<std::uintptr_t>(cell.data()) -
                      reinterpret_cast<std::uintptr_t>(source.data());
  if (cell.empty() || cell.size() >= blockSize || offset < blockSize || offset >= source.size())
    return plainNumber(cell, mark);
  constexpr Block place{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  static constexpr std::array<double, blockSize> powers{
      1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
  const int negative = cell.front() == '-';
  const int first = blockSize - static_cast<int>(cell.size()) + negative;
  const char* const start = cell.data() + cell.size() - blockSize;
  const Block block = blockAt(start);
  const int markPlace = std::bit_width(bitsOf(block == mark) >> first << first) - 1;
  const int marked = markPlace >= 0;

  // What is before the mark moves up over it.
  const Block closed = place <= static_cast<char>(markPlace) ? blockAt(start - 1) : block;
  const Block digits = place >= static_cast<char>(first + marked) ? closed - '0' : Block{};
  if (bitsOf((digits < 0) | (digits > 9)) != 0 || first + marked == blockSize)
    return plainNumber(cell, mark);
  return static_cast<double>(sixteenDigits(digits)) / powers[marked * (blockSize - 1 - markPlace)] *
         (1 - 2 * negative);
}

}  // namespace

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

inline void Collector::add(std::string_view cell, int line, std::string_view source) {
  if (!plan.isNumeric()) {
    text.codes.push_back(cell.empty() ? missingCode : dictionary_.codeOf(cell, text.levels));
    return;
  }
  // The sample is read closely again, so that the whole column's evidence includes the sample's.
  const bool quick = plan.kind == ColumnKind::number && numbers.size() >= sampleRows;
  const char mark = plan.convention == decimalComma ? ',' : '.';
  double value = quick ? quickNumber(cell, mark, source) : missingNumber;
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

void collectRow(std::span<Collector> columns, std::span<const std::string_view> cells, int line,
                std::string_view source) {
  for (std::size_t j = 0; j < columns.size(); ++j) {
    columns[j].add(j < cells.size() ? cells[j] : std::string_view{}, line, source);
  }
}

}  // namespace regression::reading
