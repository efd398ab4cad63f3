#pragma once

// Formulas that might mend a fault. Whether they do is found by fitting them.

#include <vector>

#include "diagnostics/verdicts/assumption.hpp"

namespace regression {

/// The simplest first.
[[nodiscard]] std::vector<Remedy> candidatesFor(const Assumption& assumption, const Model& model);

}  // namespace regression
