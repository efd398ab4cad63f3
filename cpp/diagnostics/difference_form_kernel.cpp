#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "diagnostics/difference_form.hpp"
#include "numeric/line_search.hpp"

namespace regression {
namespace {

/// std::complex checks every product for infinities, which makes these loops several times slower.
struct Complex {
  double real = 0;
  double imaginary = 0;

  friend Complex operator*(Complex a, Complex b) {
    return {a.real * b.real - a.imaginary * b.imaginary,
            a.real * b.imaginary + a.imaginary * b.real};
  }
  friend Complex operator*(double a, Complex b) { return {a * b.real, a * b.imaginary}; }
  friend Complex operator+(Complex a, Complex b) {
    return {a.real + b.real, a.imaginary + b.imaginary};
  }
  friend Complex operator-(Complex a, Complex b) { return a + -1 * b; }

  [[nodiscard]] double norm() const { return real * real + imaginary * imaginary; }
  [[nodiscard]] Complex reciprocal() const { return 1 / norm() * Complex{real, -imaginary}; }
  [[nodiscard]] Complex log() const { return {std::log(norm()) / 2, std::atan2(imaginary, real)}; }
};

/// log M(s). Both matrices have positive definite real parts, and so every pivot has a positive
/// real part: the sum of their logarithms never jumps a branch.
Complex cumulantAt(Complex s, double d, const Matrix& basis) {
  const auto p = basis.rows();
  const auto n = basis.cols();
  const Complex beside = 2 * s;
  std::vector<Complex> solved(p);     // a row of L⁻¹Q, where T = LDLᵀ
  std::vector<Complex> inner(p * p);  // the upper triangle of QᵀT⁻¹Q
  Complex logDeterminant;
  Complex multiple;
  for (int i = 0; i < n; ++i) {
    const double diagonal = (i == 0 || i == n - 1 ? 1 : 2) - d;
    const Complex pivot = Complex{1} - diagonal * beside - multiple * beside;
    const Complex reciprocal = pivot.reciprocal();
    logDeterminant = logDeterminant + pivot.log();
    for (int j = 0; j < p; ++j) {
      solved[j] = Complex{basis(j, i)} - multiple * solved[j];
      const Complex scaled = solved[j] * reciprocal;
      for (int k = 0; k <= j; ++k) inner[j * p + k] = inner[j * p + k] + solved[k] * scaled;
    }
    multiple = beside * reciprocal;
  }
  for (auto last = p - 1; last >= 0; --last) {
    const Complex* column = &inner[last * p];
    logDeterminant = logDeterminant + column[last].log();
    for (int j = 0; j < last; ++j) {
      const Complex scaled = column[j] * column[last].reciprocal();
      for (int k = 0; k <= j; ++k) inner[j * p + k] = inner[j * p + k] - column[k] * scaled;
    }
  }
  return -0.5 * logDeterminant;
}

/// How far from the real axis the integrand stays large, from the eigenvalues of A alone.
double widthAt(double c, double d, int n) {
  double curvature = 1 / (c * c);
  for (int j = 0; j < n; ++j) {
    const double eigenvalue = 2 - 2 * std::cos(std::numbers::pi * j / n) - d;
    curvature += 2 * std::pow(eigenvalue / (1 - 2 * c * eigenvalue), 2);
  }
  return 1 / std::sqrt(curvature);
}

}  // namespace

double lowerDifferenceRatio(double d, const Matrix& basis) {
  if (d <= 0) return 0;
  // The form's mean is the slope of log M at zero. The tail on the other side is the smaller.
  const bool isLower = cumulantAt({0, 1e-6}, d, basis).imaginary > 0;
  const double farthest = isLower ? -0.495 / d : 0.495 / (4 - d);
  const auto logHeight = [&](double logShare) {
    return cumulantAt({farthest * std::exp(logShare)}, d, basis).real - logShare;
  };
  const double c = farthest * std::exp(minimiser(logHeight, -12, 0, 8));
  const double width = widthAt(c, d, static_cast<int>(basis.cols()));

  // After s = c + i × width × sinh t, the trapezoid rule converges geometrically.
  constexpr double step = 0.1;
  double tail = 0;
  for (int k = 0; k < 600; ++k) {
    const Complex s{c, width * std::sinh(k * step)};
    const Complex logTerm = cumulantAt(s, d, basis) - (isLower ? -1 * s : s).log();
    const double size = std::exp(logTerm.real) * width * std::cosh(k * step) * step;
    tail += (k == 0 ? 0.5 : 1) * size * std::cos(logTerm.imaginary);
    if (size <= 1e-13 * std::abs(tail)) break;
  }
  tail = std::clamp(tail * std::numbers::inv_pi, 0.0, 1.0);
  return isLower ? tail : 1 - tail;
}

}  // namespace regression
