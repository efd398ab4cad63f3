#pragma once

#include "reading/collector.hpp"
#include "reading/notices.hpp"
#include "reading/options.hpp"
#include "table/column.hpp"

namespace regression::reading {

/// Makes a column of what was collected as text. It settles missing marks, TRUE and FALSE, and
/// spellings that differ by case.
[[nodiscard]] Column textColumn(Collector& collected, Heading heading, const ReadOptions& options,
                                Notices& notices);

/// A category in code point order, or logicals if its labels are TRUE and FALSE.
[[nodiscard]] Column categoryColumn(std::string name, CodedText text);

}  // namespace regression::reading
