#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "reading/evidence.hpp"
#include "reading/notices.hpp"
#include "table/column.hpp"

namespace regression::reading {

/// Gives each distinct text a code, in order of first sight.
class Dictionary {
 public:
  [[nodiscard]] std::int32_t codeOf(std::string_view text, std::vector<std::string>& levels);

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::int32_t code = missingCode;
  };

  void grow();

  std::vector<Slot> slots_ = std::vector<Slot>(16);  ///< open addressing; at most half full
};

/// A cell such as "Total" or "Mean", which may mark a row that is not an observation.
struct SummaryCell {
  int row = 0;
  std::string text;
};

/// One column's cells, read by a plan, with the evidence for and against that plan.
class Collector {
 public:
  Collector(const Plan& chosen, std::size_t capacity);

  void add(std::string_view cell, int line, std::string_view source);
  /// Call it after the last cell.
  void finish();

  Plan plan;
  Evidence evidence;
  std::vector<double> numbers;
  CodedText text;
  std::vector<int> levelCounts;
  std::vector<SummaryCell> summaryCells;
  std::vector<Lines> unread;  ///< by their text, for the first few texts
  Lines otherUnread;

 private:
  double readClosely(std::string_view cell, int line);

  Dictionary dictionary_;
};

/// Reads one record into the collectors, one to a cell. Those cut from `source` are read fastest.
void collectRow(std::span<Collector> columns, std::span<const std::string_view> cells, int line,
                std::string_view source = {});

/// The rows from which the first plans are made.
inline constexpr int sampleRows = 1000;

}  // namespace regression::reading
