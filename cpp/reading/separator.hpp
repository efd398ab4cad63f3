#pragma once

#include <string_view>

namespace regression::reading {

/// The separator under which the first lines look most like a table: even rows of clean cells,
/// under names. It is ' ' for runs of spaces, and `noSeparator` for one column.
[[nodiscard]] char likeliestSeparator(std::string_view text);

}  // namespace regression::reading
