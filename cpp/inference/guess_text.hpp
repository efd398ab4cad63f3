#pragma once

#include <string>
#include <vector>

#include "models/model.hpp"

namespace regression {

/// The coefficients of an equation such as "mpg = 37 − 5 wt" or "3x + 2". A term that is left out
/// has 0. docs/guessing.md lists the ways to write a term.
[[nodiscard]] std::vector<double> coefficientsIn(const std::string& equation, const Model& model);

}  // namespace regression
