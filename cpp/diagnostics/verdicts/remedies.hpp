#pragma once

#include <vector>

#include "diagnostics/verdicts/assumption.hpp"

namespace regression {

/// Fits each candidate, to at most 5,000 evenly drawn rows, and gives each check the few that help
/// it, the best first. `assumptions` are in the order of `Check`.
void findRemedies(const Model& model, std::vector<Assumption>& assumptions);

}  // namespace regression
