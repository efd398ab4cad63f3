#include "reading/header.hpp"

#include <algorithm>
#include <cmath>

#include "reading/cell.hpp"
#include "reading/text.hpp"

namespace regression::reading {
namespace {

constexpr int longestPreamble = 100;

bool hasValue(const Record& record) { return std::ranges::any_of(record.cells, isValue); }

/// A word that is no mistyped number.
bool couldBeName(std::string_view cell) {
  const bool mostlyDigits = 2 * std::ranges::count_if(cell, isDigit) > std::ssize(cell);
  return isWord(cell) && (!mostlyDigits || isLetter(cell.front()));
}

/// Whether the numbers among `cells` are two or more whole ones that rise within these bounds.
bool countsUp(std::span<const std::string_view> cells, double least, double most) {
  int count = 0;
  for (const auto cell : cells) {
    if (!isValue(cell)) continue;
    const double number = isDigits(cell) ? plainNumber(cell, '.') : missingNumber;
    if (std::isnan(number) || number < least || number > most) return false;
    least = number + 1;
    ++count;
  }
  return count > 1;
}

class HeaderSearch {
 public:
  explicit HeaderSearch(std::span<const Record> records)
      : records_(records), shape_(shapeOfRows(records)) {
    valueColumns_ = static_cast<int>(std::ranges::count(shape_.holdsValues, 1));
  }

  [[nodiscard]] HeaderPlace place() const {
    if (valueColumns_ == 0) return amongWords();
    int data = 0;
    while (data < count() && !(isWide(data) && isData(data))) ++data;
    if (data == count()) return amongWords();
    if (namesByNumber(data)) return {data, data + 1};
    int names = data - 1;
    while (names >= 0 && !isNames(names)) --names;
    if (const auto later = namesAfterDetails(data, names >= 0)) return {later, *later + 1};
    if (names >= 0) return withRowAbove(names);
    while (data > 0 && isData(data - 1) && records_[data - 1].size() > 1) --data;
    // With two names or more just above, the rows are wider than their header.
    if (data > 0 && records_[data - 1].filled() > 1) return {data - 1, data};
    return {std::nullopt, data};
  }

 private:
  struct Tally {
    int values = 0;
    int names = 0;
  };

  [[nodiscard]] int count() const { return static_cast<int>(records_.size()); }

  /// What a record has where the rows have values. R's header is a cell short, and ends level.
  [[nodiscard]] Tally tally(int index) const {
    const Record& record = records_[index];
    const int shift = record.size() + 1 == shape_.size && !hasValue(record);
    Tally found;
    for (int j = 0; j < record.size() && j < shape_.size; ++j) {
      if (shape_.holdsValues[j] == 0 && shape_.holdsValues[j + shift] == 0) continue;
      found.values += isValue(record.cells[j]);
      found.names += couldBeName(record.cells[j]);
    }
    return found;
  }

  [[nodiscard]] bool isWide(int index) const {
    return 2 * records_[index].filled() > shape_.filled;
  }

  [[nodiscard]] bool isData(int index) const {
    const auto [values, names] = tally(index);
    return values > names;
  }

  [[nodiscard]] bool isNames(int index) const {
    const Record& record = records_[index];
    const auto [values, names] = tally(index);
    if (names == 0 || names < values) return false;
    if (record.filled() > 1 || shape_.filled == 1) return 2 * record.filled() >= shape_.filled;
    // One name alone is a title, unless it is over the only column after the row names.
    const bool single =
        record.extent() == 2 || (record.size() == 1 && !record.cells[0].contains(' '));
    return shape_.filled == 2 && single;
  }

  [[nodiscard]] bool followsBlankLine(int index) const {
    return index > 0 && records_[index].line > records_[index - 1].line + 1;
  }

  /// Whether a word of this record is found again below it, as a category's are.
  [[nodiscard]] bool recurs(int index) const {
    const Record& record = records_[index];
    for (int j = 0; j < record.size(); ++j) {
      const auto repeats = [&](const Record& other) {
        return other.cell(j) == record.cells[j] && other.cells != record.cells;
      };
      if (isWord(record.cells[j]) && std::ranges::any_of(records_.subspan(index + 1), repeats)) {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] HeaderPlace amongWords() const {
    int first = 0;
    while (first + 1 < count() && !isWide(first)) ++first;
    if (recurs(first) && records_[first].filled() > 1) return {std::nullopt, first};
    return {first, first + 1};
  }

  /// "country, 2019, 2020", "id, 1, 2, 3" and pandas' ", 0, 1".
  [[nodiscard]] bool namesByNumber(int index) const {
    if (index + 1 == count() || (index > 0 && isNames(index - 1))) return false;
    const auto& cells = records_[index].cells;
    const auto& next = records_[index + 1].cells;
    if (holdsYears(cells)) return !holdsYears(next);
    const auto width = static_cast<double>(cells.size());
    if (tally(index).names > 0) return countsUp(cells, 0, 1e6);
    return cells[0].empty() && countsUp(cells, 0, width) && !next[0].empty();
  }

  /// Details such as "Rows, 12" can look like data. A full row of names below them shows otherwise.
  [[nodiscard]] std::optional<int> namesAfterDetails(int data, bool namedAbove) const {
    for (int index = data + 1; index < std::min(count() / 2 + 2, longestPreamble); ++index) {
      if (index + 1 >= count() || records_[index].filled() < shape_.filled) continue;
      if (tally(index).values > 0 || !isNames(index) || !isData(index + 1)) continue;
      const auto above = records_.first(index);
      const bool pairs = std::ranges::all_of(above, [](const Record& record) {
        return record.filled() <= 2 && !isValue(record.cells[0]);
      });
      const bool repeated = std::ranges::contains(above, records_[index].cells, &Record::cells);
      const bool setApart = followsBlankLine(index) || (valueColumns_ > 1 && !namedAbove);
      if (pairs && setApart && !repeated) return index;
    }
    return std::nullopt;
  }

  /// Of two rows of words, the lower may be units, or data with a word among its numbers.
  [[nodiscard]] HeaderPlace withRowAbove(int lower) const {
    const int upper = lower - 1;
    if (upper < 0 || !isNames(upper) || followsBlankLine(lower)) return {lower, lower + 1};
    const int surplus = records_[upper].filled() - records_[lower].filled();
    if (surplus < 0 || records_[upper].filled() < shape_.filled) return {lower, lower + 1};
    const bool titled = shape_.filled == 1 && records_[upper].cells[0].contains(' ');
    if (holdsUnits(records_[lower].cells)) return {upper, lower + 1};
    if (recurs(lower) || tally(lower).values > 0) return {upper, lower};
    if (valueColumns_ == 1 && !titled) return {upper, lower};
    return {surplus > 0 ? upper : lower, lower + 1};
  }

  std::span<const Record> records_;
  RowShape shape_;
  int valueColumns_ = 0;
};

}  // namespace

RowShape shapeOfRows(std::span<const Record> records) {
  const bool anyValues = std::ranges::any_of(records, hasValue);
  std::vector<const Record*> rows;
  std::vector<int> sizes;
  std::vector<int> filled;
  for (const Record& record : records) {
    if (anyValues && !hasValue(record)) continue;
    rows.push_back(&record);
    sizes.push_back(record.size());
    filled.push_back(record.filled());
  }
  RowShape shape{.size = commonest(sizes), .filled = commonest(filled)};
  for (int j = 0; j < shape.size; ++j) {
    int values = 0;
    int words = 0;
    for (const Record* row : rows) {
      const Cell cell = interpret(row->cell(j));
      values += cell.isValue();
      words += cell.type == CellType::text;
    }
    shape.holdsValues.push_back(values > 0 && values >= words);
  }
  // A few numbers in a column of words do not make every other row a title.
  if (4 * rows.size() < records.size() && records.size() > longestPreamble) {
    std::ranges::fill(shape.holdsValues, 0);
  }
  return shape;
}

HeaderPlace findHeader(std::span<const Record> records) {
  HeaderPlace place = HeaderSearch(records).place();
  const auto isUnitOrDash = [](std::string_view cell) {
    // No accountant writes a loss as "(£000)": it stands for thousands.
    const bool isThousands = cell.ends_with("000)") && cell.find_first_of("123456789") == cell.npos;
    return cell.find_first_not_of('-') == cell.npos ||
           (isUnit(cell) && (isThousands || !isValue(cell)));
  };
  if (place.names && place.body + 1 < std::ssize(records) && hasValue(records[place.body + 1]) &&
      std::ranges::all_of(records[place.body].cells, isUnitOrDash)) {
    ++place.body;
  }
  return place;
}

bool holdsUnits(std::span<const std::string_view> cells) {
  const auto units = std::ranges::count_if(cells, isUnit);
  return units > 0 &&
         2 * units >= std::ssize(cells) - std::ranges::count(cells, std::string_view{});
}

bool holdsYears(std::span<const std::string_view> cells) { return countsUp(cells, 1800, 2100); }

}  // namespace regression::reading
