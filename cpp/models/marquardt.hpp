#pragma once

// Nonlinear least squares by the damped steps of Levenberg and Marquardt, with the scaling of
// Moré (1978) and the damping rule of Nielsen (1999).

#include <vector>

#include "formula/tape.hpp"
#include "numeric/dense.hpp"

namespace regression {

struct CurveProblem {
  const Tape* tape = nullptr;
  Matrix inputs;
  Vector response;
  Vector rootWeights;

  /// At most this many rows, spread over them all.
  [[nodiscard]] CurveProblem thinned(int most) const;
  /// The weighted derivatives, and then the weighted residuals.
  [[nodiscard]] Matrix linearised(const Vector& parameters) const;
  /// Sets the `linear` parameters to their best values, given the others, and gives the length of
  /// the weighted residuals. Infinite if the curve is not finite.
  double solveLinear(Vector& parameters, const std::vector<int>& linear) const;
  /// A length of the residuals that is mere rounding.
  [[nodiscard]] double noise() const;
};

struct CurvePoint {
  Vector parameters;
  Triangle triangle;           ///< of `linearised`
  double residual = INFINITY;  ///< the length of the weighted residuals
  double offset = INFINITY;    ///< of their part that the derivatives could still explain
  bool converged = false;

  /// The first parameter whose effect is that of earlier ones, or −1.
  [[nodiscard]] int firstRedundant() const;
  [[nodiscard]] bool isSolution() const { return converged && firstRedundant() < 0; }
};

inline constexpr double usualDamping = 1e-2;

/// Any `linear` parameters are solved for exactly at each step, which straightens the valley that
/// the others must follow. Golub and Pereyra (1973).
[[nodiscard]] CurvePoint descend(const CurveProblem& problem, Vector start,
                                 const std::vector<int>& linear, int steps,
                                 double damping = usualDamping);

/// Starting values for any curve: tries values on the scales of the data, improves the best few,
/// and rounds the winner.
[[nodiscard]] Vector automaticStart(const CurveProblem& problem);

}  // namespace regression
