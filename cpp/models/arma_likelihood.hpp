#pragma once

// The exact likelihood of a regression with ARMA errors, with the coefficients and σ profiled out.
// A point holds the atanh of p partial autocorrelations, so that it is always stationary, and then
// the q moving-average coefficients as they are.

#include <span>
#include <vector>

#include "numeric/arma.hpp"
#include "numeric/matrix.hpp"

namespace regression {

using ArmaPoint = std::vector<double>;

[[nodiscard]] std::vector<double> partialsAt(const ArmaPoint& point, int p);
[[nodiscard]] ArmaFilter filterAt(const ArmaPoint& point, int p, int length);

class ArmaLikelihood {
 public:
  struct Value {
    double loss = INFINITY;  ///< −logLik, and infinite where there is none
    Matrix gram;             ///< as whitening.hpp defines it
    Vector change;           ///< to the effects of least squares
  };

  /// `columns` are an orthonormal design and then the residual, in time order.
  ArmaLikelihood(Matrix columns, int p, int q);

  [[nodiscard]] int length() const { return static_cast<int>(columns_.rows()); }
  [[nodiscard]] int rank() const { return static_cast<int>(columns_.cols()) - 1; }
  [[nodiscard]] int p() const { return p_; }
  [[nodiscard]] int q() const { return q_; }

  [[nodiscard]] ArmaLikelihood withOrder(int p, int q) const { return {columns_, p, q}; }

  /// O(n r (p + q + r)) for r columns.
  [[nodiscard]] Value at(const ArmaPoint& point) const;

  /// The residuals after that change to the effects.
  [[nodiscard]] std::vector<double> errorsAfter(const Vector& change) const;

  /// The loss of those `errors`, with the coefficients held still, in O(n (p + q)). It writes the
  /// gradient if asked, which at the best coefficients is that of the profiled loss too. A loss
  /// above `ceiling` counts as infinite.
  [[nodiscard]] double lossOf(const ArmaPoint& point, const std::vector<double>& errors,
                              std::vector<double>* slope = nullptr,
                              double ceiling = INFINITY) const;

 private:
  Matrix columns_;
  mutable Matrix whitened_;
  int p_;
  int q_;
};

}  // namespace regression
