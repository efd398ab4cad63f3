#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace regression {

/// The pieces, one after another. Far less code than a chain of `+`.
[[nodiscard]] std::string concat(std::initializer_list<std::string_view> pieces);

[[nodiscard]] std::string joined(std::span<const std::string> pieces, std::string_view separator);

/// “text”, shortened if it is long.
[[nodiscard]] std::string inQuotes(std::string_view text);

/// "a", "a and b", "a, b and c". A long list ends with the number left unsaid.
[[nodiscard]] std::string listed(std::span<const std::string> items,
                                 std::string_view conjunction = "and");

/// As `listed`, with each item in quotes.
[[nodiscard]] std::string listedInQuotes(std::span<const std::string> items,
                                         std::string_view conjunction = "and");

/// "row 4" or "rows 4 and 7", from the numbers that the user sees.
[[nodiscard]] std::string listedRows(std::span<const int> rows);

/// "1 row" or "1,200 rows".
[[nodiscard]] std::string counted(std::size_t count, std::string_view noun);

/// A number as R prints it: up to 15 digits, in the shorter of the fixed and exponent forms.
[[nodiscard]] std::string numberText(double value);

/// The known name that `name` is most likely a slip for, if any is close.
[[nodiscard]] std::optional<std::string> nearestName(std::string_view name,
                                                     std::span<const std::string> known);

}  // namespace regression
