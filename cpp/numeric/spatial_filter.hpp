#pragma once

#include "numeric/neighbours.hpp"
#include "numeric/sparse_cholesky.hpp"

namespace regression {

/// With A = W(I − ρW)⁻¹.
struct FilterTraces {
  double plain = 0;           ///< tr A
  double squared = 0;         ///< tr AA
  double crossed = 0;         ///< tr AᵀA
  double logDeterminant = 0;  ///< log |det B|
};

/// B = I − ρW, through sparse Cholesky factors of BᵀB.
class SpatialFilter {
 public:
  SpatialFilter(const Neighbours& neighbours, double mostCost);

  /// Whether a factor takes at most that many multiplications.
  [[nodiscard]] bool isAffordable() const { return factor_.isAffordable(); }

  /// log |det B|, or a vast negative number if B is singular.
  [[nodiscard]] double logDeterminant(double rho);

  /// Its derivative in ρ, from one factorisation.
  [[nodiscard]] double slope(double rho);

  /// The traces are derivatives of log determinants, found by differences to about 7 digits.
  [[nodiscard]] FilterTraces traces(double rho);

  /// B⁻¹v, at the ρ of the last `traces`.
  [[nodiscard]] Vector solve(double rho, const Vector& v) const;

 private:
  /// Half that of BᵀB + `stretch` × WᵀW.
  Pair logDeterminants(Pair rho, Pair stretch = {});

  const Neighbours& neighbours_;
  SparseCholesky factor_;
};

}  // namespace regression
