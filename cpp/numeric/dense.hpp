#pragma once

// Products and factorisations of stored matrices, in double, for methods that iterate.

#include <span>

#include "numeric/matrix.hpp"

namespace regression {

[[nodiscard]] inline std::span<const double> spanOf(const Vector& values) {
  return {values.data(), static_cast<std::size_t>(values.size())};
}

[[nodiscard]] double dotProduct(const double* a, const double* b, int count);

/// y += factor × x.
void addMultiple(double* y, double factor, const double* x, int count);

/// The Euclidean length, without overflow at any scale.
[[nodiscard]] double lengthOf(std::span<const double> values);

[[nodiscard]] Vector times(const Matrix& a, const Vector& x);

[[nodiscard]] Vector transposeTimes(const Matrix& a, const Vector& x);

/// AᵀB.
[[nodiscard]] Matrix transposeProduct(const Matrix& a, const Matrix& b);

/// A M Aᵀ.
[[nodiscard]] Matrix congruent(const Matrix& a, const Matrix& middle);

/// AᵀWA, for weights that are not negative.
[[nodiscard]] Matrix weightedCrossProducts(const Matrix& a, const Vector& weights);

/// An upper triangular R with RᵀR = AᵀA. A column of A that depends on those before it has a row
/// of zeros, and its coefficient in any solution is 0.
class Triangle {
 public:
  Triangle() = default;
  /// By Cholesky's method, from AᵀA.
  [[nodiscard]] static Triangle ofCrossProducts(Matrix products);
  /// By modified Gram-Schmidt, from A itself, which keeps twice the digits.
  [[nodiscard]] static Triangle ofColumns(Matrix columns);

  [[nodiscard]] const Matrix& matrix() const { return r_; }
  /// The first column that depends on earlier ones, or −1.
  [[nodiscard]] int firstAliased() const;

  // A vector that is shorter than R stands for as many of its leading columns.
  /// R⁻ᵀb.
  [[nodiscard]] Vector forward(Vector b) const;
  /// R⁻¹b.
  [[nodiscard]] Vector backward(Vector b) const;
  /// (AᵀA)⁻¹b.
  [[nodiscard]] Vector solve(const Vector& b) const { return backward(forward(b)); }
  /// (AᵀA)⁻¹, for the first `size` columns.
  [[nodiscard]] Matrix inverse(int size) const;
  /// The least-squares coefficients of the last column of A on the others.
  [[nodiscard]] Vector regression() const;

 private:
  Matrix r_;
};

}  // namespace regression
