#pragma once

// Cells typed one at a time, and columns given another kind, by the rules that files are read by.

#include <optional>
#include <string>

#include "reading/options.hpp"
#include "table/column.hpp"

namespace regression {

/// NaN for an empty cell or a mark such as NA, and nothing if it is not a number. "1,5" is 1.5, and
/// "1,500" is 1500.
[[nodiscard]] std::optional<double> cellAsNumber(const std::string& text);

/// Days since 1970. NaN for an empty cell or a mark such as NA, and nothing if it is not a date.
/// Without `order`, 03/04/2024 is none either, since it could be two.
[[nodiscard]] std::optional<double> cellAsDate(const std::string& text,
                                               std::optional<DateOrder> order = std::nullopt);

/// Cells that cannot be of the new kind become missing. Dates become days since 1970, and logicals
/// 0 and 1; numbers become categories in rising order, and dates as `dateOfNumber` says.
[[nodiscard]] Column withKind(const Column& column, ColumnKind kind);

}  // namespace regression
