#pragma once

#include <span>

#include "table/rows.hpp"

namespace regression {

/// The same text with the levels at `order`, which must take in every one that a row has.
[[nodiscard]] CodedText withLevels(CodedText text, std::span<const int> order);

/// Numbers or dates as text, in `rows`, whose values must all be among the rising `distinct`.
/// Values that print alike are one level, as in R.
[[nodiscard]] CodedText codedValues(const Column& column, const Rows& rows,
                                    std::span<const double> distinct);

}  // namespace regression
