#pragma once

// The two loops of dense.hpp in extended precision, for code that is written over its scalar type.

#include "numeric/dense.hpp"

namespace regression {

[[nodiscard]] Extended dotProduct(const Extended* a, const Extended* b, int count);

/// y += factor × x.
void addMultiple(Extended* y, Extended factor, const Extended* x, int count);

}  // namespace regression
