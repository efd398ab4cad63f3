#pragma once

// xₜ = Σ φⱼ xₜ₋ⱼ + εₜ + Σ θⱼ εₜ₋ⱼ, with innovations ε of variance 1.

#include <span>
#include <vector>

namespace regression {

/// Takes φ to the next order, at which it has this partial autocorrelation.
void addPartial(std::vector<double>& phi, double partial);

/// The φ of a stationary process with these partial autocorrelations. Durbin (1960).
[[nodiscard]] std::vector<double> autoregressionOf(std::span<const double> partials);

/// Makes θ the invertible one that has the same autocorrelations. False if it was already.
bool makeInvertible(std::span<double> theta);

/// The least modulus among the roots of 1 + sign × Σ cⱼzʲ, or infinity if it has none.
[[nodiscard]] double nearestRoot(std::span<const double> coefficients, double sign);

/// The covariances from which `ArmaFilter` is built. The series is taken as xₜ before time p, and
/// as xₜ − Σ φⱼ xₜ₋ⱼ from then on. Each is listed by lag.
struct ArmaCovariances {
  std::vector<double> phi;
  std::vector<double> early;  ///< of two values before time p
  std::vector<double> mixed;
  std::vector<double> late;
};

[[nodiscard]] ArmaCovariances armaCovariances(std::span<const double> partials,
                                              std::span<const double> theta);

/// The exact one-step prediction errors of a stationary process, from the band Cholesky factor of
/// Ansley (1979). Its rows soon stop changing, and from there on none is computed or stored.
class ArmaFilter {
 public:
  ArmaFilter(std::span<const double> partials, std::span<const double> theta, int length);

  [[nodiscard]] const std::vector<double>& phi() const { return phi_; }
  /// Of the series' covariance. NaN if rounding has made that singular.
  [[nodiscard]] double logDeterminant() const { return logDeterminant_; }
  /// Of the prediction error at time t, from 0.
  [[nodiscard]] double variance(int t) const { return rowAt(t)[0]; }
  /// What the prediction at time t ≥ p takes of the prediction error `lag` steps before.
  [[nodiscard]] double weight(int t, int lag) const { return rowAt(t)[lag]; }

  /// Writes the first `count` prediction errors of x, each divided by its standard deviation.
  void whiten(const double* x, double* errors, int count) const;

  /// The derivatives of ½ (n log S + the log determinant) in each of the `ArmaCovariances`, where S
  /// is the sum of squares of `whitened`, which is from x. It costs about as much as the filter.
  [[nodiscard]] ArmaCovariances slopes(std::span<const double> x,
                                       std::vector<double> whitened) const;

 private:
  [[nodiscard]] const double* rowAt(int t) const {
    return &rows_[static_cast<std::size_t>(t < stored_ ? t : stored_ - 1) * stride_];
  }
  /// How many earlier prediction errors enter at time t.
  [[nodiscard]] int bandAt(int t) const { return t < p_ || t < q_ ? t : q_; }
  /// How many later predictions take the error at time t.
  [[nodiscard]] int reachAt(int t) const { return p_ - 1 - t > q_ ? p_ - 1 - t : q_; }
  /// The covariance's inverse times the series, from that series whitened.
  [[nodiscard]] std::vector<double> solved(std::vector<double> whitened) const;
  /// Adds each entry of that inverse to the slope of the covariance that stands in its place.
  void addInverse(int length, ArmaCovariances& slopes) const;

  std::vector<double> phi_;
  int p_;
  int q_;
  int stride_;
  int stored_ = 0;
  std::vector<double> rows_;  ///< for each time, the variance and then the weights by lag
  double logDeterminant_ = 0;
};

}  // namespace regression
