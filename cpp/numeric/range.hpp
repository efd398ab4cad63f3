#pragma once

#include <span>

namespace regression {

/// With no numbers, `min` exceeds `max`.
struct Range {
  double min = 0;
  double max = 0;
  int missing = 0;  ///< how many are NaN
};

[[nodiscard]] Range rangeOf(std::span<const double> values);

/// Divides a range into equal cells. A greater value never has a lesser cell.
class Ruler {
 public:
  Ruler(const Range& range, int cells)
      : min_(range.min), scale_((cells - 1) / (range.max - range.min)) {}

  /// False if the range is a point, or too wide or narrow to divide.
  [[nodiscard]] bool isUsable() const { return scale_ > 0 && scale_ < 1e308; }
  /// For a value within the range.
  [[nodiscard]] int cellOf(double value) const { return static_cast<int>((value - min_) * scale_); }

 private:
  double min_;
  double scale_;
};

}  // namespace regression
