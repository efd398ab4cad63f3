#pragma once

#include <functional>

#include "formula/frame.hpp"
#include "models/glm/separation.hpp"
#include "models/link.hpp"
#include "numeric/solution.hpp"

namespace regression {

/// The maximum of a generalised linear model's likelihood. Under separation it is the limit: the
/// separated rows are fitted exactly, and the solution is that of the others.
struct Maximum {
  Solution solution;  ///< with the factor of the expected information
  Solution columns;   ///< which are aliased on all the rows, under the prior weights
  Rows rows;          ///< those that the solution is of
  double deviance = 0;
  double pearson = 0;
};

/// The frame's weights must be positive. Refuses a fit that does not converge.
[[nodiscard]] Maximum maximise(const Design& design, const Frame& frame, Link link);

[[nodiscard]] inline Outcomes outcomesOf(Link link) { return {.areCounts = link == Link::log}; }

/// Keeps a few evenly spaced rows, whose fit is a good start. False if that would save little.
[[nodiscard]] bool thinForStart(Frame& frame, int parameters);

/// The frame on its rows that have some weight.
[[nodiscard]] Frame weightedPart(Frame frame);

/// The design with the intercept and the terms that pass the test, coded as they were.
[[nodiscard]] Design withTerms(Design design, const std::function<bool(int term)>& keeps);

}  // namespace regression
