#pragma once

// The fit with the least Σ e (τ − [e < 0]), which passes through p of the rows. A simplex method
// goes from one such vertex to the next, as far along each edge as the loss falls. Barrodale and
// Roberts (1973); Koenker (2005), chapter 6.

#include "numeric/m_estimation.hpp"

namespace regression {

struct Vertex {
  Vector effects;
  bool converged = false;
  bool unique = true;  ///< false if the loss is level along some edge
};

/// τ for each row above the fit, and τ − 1 for each below it.
[[nodiscard]] Vector pullsOf(const Vector& residuals, double tau);

/// Takes a few times p steps, each over the O(√(np)) rows that are nearest the fit.
[[nodiscard]] Vertex leastCheckLoss(const RobustProblem& problem, double tau);

[[nodiscard]] double checkLoss(const Vector& residuals, double tau);

}  // namespace regression
