#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "reading/grid.hpp"
#include "reading/notices.hpp"

namespace regression::reading {

/// The text without what a chat, a README or a console puts around a table: code fences, rules,
/// prompts and rows of types. A wide print that R broke into blocks is joined. Lines keep their
/// numbers.
[[nodiscard]] std::string withoutDecoration(std::string_view text, Notices& notices);

/// A table drawn with bars, as in Markdown or by a database's console.
[[nodiscard]] std::optional<Grid> barredGrid(std::string_view text);

}  // namespace regression::reading
