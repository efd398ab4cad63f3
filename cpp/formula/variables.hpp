#pragma once

#include <vector>

#include "formula/design.hpp"
#include "formula/frame.hpp"

namespace regression {

/// Adds a variable to the design, with the sources, factor or basis that it needs, and their
/// values on the frame's rows to the frame. Returns its design columns; a factor has none, since
/// its coding depends on the term.
[[nodiscard]] std::vector<DesignColumn> addVariable(const Expression& written, Columns columns,
                                                    Design& design, Frame& frame);

}  // namespace regression
