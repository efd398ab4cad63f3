#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace regression {

/// A label names the rows, and is no predictor unless a formula names it.
BOOST_DEFINE_ENUM_CLASS(ColumnKind, number, category, date, label)

inline constexpr double missingNumber = std::numeric_limits<double>::quiet_NaN();
inline constexpr std::int32_t missingCode = -1;

/// The least and greatest of some numbers. With none, `min` exceeds `max`.
struct Extent {
  double min = std::numeric_limits<double>::infinity();
  double max = -std::numeric_limits<double>::infinity();
};

/// Text with each distinct value held once: row i is `levels[codes[i]]`.
struct CodedText {
  std::vector<std::int32_t> codes;
  std::vector<std::string> levels;
};

/// A named, typed, immutable run of cells. Copies share the cells.
class Column {
 public:
  [[nodiscard]] static Column ofNumbers(std::string name, std::vector<double> numbers);
  /// Days since 1970-01-01, as in R. A fraction is the time of day.
  [[nodiscard]] static Column ofDates(std::string name, std::vector<double> days);
  /// Keeps the order of the levels. The first is the reference.
  [[nodiscard]] static Column ofCategories(std::string name, CodedText text);
  /// A category of FALSE (code 0) and TRUE (code 1), which also counts as those numbers.
  [[nodiscard]] static Column ofLogicals(std::string name, std::vector<std::int32_t> codes);
  [[nodiscard]] static Column ofLabels(std::string name, CodedText text);
  /// Logicals if the text is TRUE and FALSE, labels if no value repeats, and otherwise categories
  /// in code point order.
  [[nodiscard]] static Column ofText(std::string name, CodedText text);

  [[nodiscard]] Column renamed(std::string name) const;

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] ColumnKind kind() const { return cells_->kind; }
  /// Whether the cells are in `numbers()`, and not in `codes()`.
  [[nodiscard]] bool isNumeric() const {
    return kind() == ColumnKind::number || kind() == ColumnKind::date;
  }
  [[nodiscard]] bool isLogical() const { return cells_->logical; }
  [[nodiscard]] int size() const {
    return static_cast<int>(isNumeric() ? numbers().size() : codes().size());
  }

  [[nodiscard]] std::span<const double> numbers() const { return cells_->numbers; }
  [[nodiscard]] std::span<const std::int32_t> codes() const { return cells_->text.codes; }
  [[nodiscard]] const std::vector<std::string>& levels() const { return cells_->text.levels; }

  /// Known from the column's making, so that a fit need not scan for them.
  [[nodiscard]] int missingCount() const { return cells_->missingCount; }
  [[nodiscard]] Extent extent() const { return cells_->extent; }

  [[nodiscard]] bool isMissing(int row) const;
  /// A cell as the user would write it; dates in ISO form, and "" if it is missing.
  [[nodiscard]] std::string text(int row) const;

 private:
  struct Cells {
    ColumnKind kind = ColumnKind::number;
    bool logical = false;
    std::vector<double> numbers;
    CodedText text;
    int missingCount = 0;
    Extent extent;
  };

  Column(std::string name, Cells cells);

  std::string name_;
  std::shared_ptr<const Cells> cells_;
};

/// The same text, with its levels in code point order.
[[nodiscard]] CodedText withSortedLevels(CodedText text);

/// "2024-03-09", with "T14:30:00" after it unless the time is midnight.
[[nodiscard]] std::string dateText(double days);

}  // namespace regression
