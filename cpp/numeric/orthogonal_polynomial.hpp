#pragma once

#include <span>
#include <vector>

namespace regression {

/// R's poly(): polynomials of degree 1, 2, … that are orthonormal over the training values, kept
/// as their three-term recurrence. Kennedy and Gentle (1980), section 8.6.
struct OrthogonalPolynomial {
  double centre = 0;
  double unit = 1;            ///< the recurrence runs in t = (x − centre) × unit
  std::vector<double> alpha;  ///< β_{k+1} p_{k+1} = (t − α_k) p_k − β_k p_{k−1}
  std::vector<double> beta;   ///< β_0 = √n makes p_0 constant with length 1

  [[nodiscard]] int size() const { return static_cast<int>(alpha.size()); }
  void evaluate(double x, std::span<double> values) const;
};

/// `x` must have more than `degree` distinct values.
[[nodiscard]] OrthogonalPolynomial orthogonalPolynomial(std::vector<double> x, int degree);

}  // namespace regression
