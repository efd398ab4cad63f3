#pragma once

#include "formula/design.hpp"
#include "models/profile.hpp"

namespace regression {

/// A profile with what the formula alone can tell: the shape, moderators and variable.
[[nodiscard]] Profile shapeProfile(const Design& design, int predictor);

/// The base, if the expression is a logarithm.
[[nodiscard]] std::optional<double> logarithmBase(const Expression& expression);

}  // namespace regression
