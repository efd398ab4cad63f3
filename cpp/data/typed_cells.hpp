#pragma once

#include <span>
#include <string>
#include <vector>

#include "table/column.hpp"

namespace regression {

/// The column with text typed into some rows, which count from 1. Text that is not of the column's
/// kind is refused, unless nothing else is in the column, which then takes the kind of the text.
[[nodiscard]] Column withTypedCells(const Column& column, std::span<const int> rows,
                                    std::span<const std::string> typed);

/// A column of the same name and kind, with other cells.
[[nodiscard]] Column withNumbers(const Column& column, std::vector<double> numbers);
[[nodiscard]] Column withText(const Column& column, CodedText text);

}  // namespace regression
