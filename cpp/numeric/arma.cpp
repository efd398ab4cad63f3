#include "numeric/arma.hpp"

#include <algorithm>
#include <cmath>
#include <complex>

namespace regression {
namespace {

using Complex = std::complex<double>;

/// The r with 1 + sign × Σ cⱼzʲ = Π (1 − rz), by the iteration of Durand and Kerner.
std::vector<Complex> inverseRoots(std::span<const double> coefficients, double sign) {
  std::vector<Complex> roots;
  for (Complex guess = 1; roots.size() < coefficients.size(); guess *= Complex(0.4, 0.9)) {
    roots.push_back(guess);
  }
  double moved = 1;
  for (int round = 0; round < 200 && moved > 1e-26; ++round) {
    moved = 0;
    for (Complex& root : roots) {
      Complex value = 1;
      Complex slope = 1;
      for (const double c : coefficients) value = value * root + sign * c;
      for (const Complex& other : roots) slope *= &other == &root ? 1 : root - other;
      const Complex step = value * std::conj(slope) / std::norm(slope);
      root -= step;
      moved += std::norm(step);
    }
  }
  return roots;
}

}  // namespace

void addPartial(std::vector<double>& phi, double partial) {
  const std::vector<double> earlier = phi;
  for (std::size_t j = 0; j < phi.size(); ++j) phi[j] -= partial * earlier[phi.size() - 1 - j];
  phi.push_back(partial);
}

std::vector<double> autoregressionOf(std::span<const double> partials) {
  std::vector<double> phi;
  for (const double partial : partials) addPartial(phi, partial);
  return phi;
}

double nearestRoot(std::span<const double> coefficients, double sign) {
  double greatest = 0;
  for (const Complex root : inverseRoots(coefficients, sign)) {
    greatest = std::max(greatest, std::norm(root));
  }
  return 1 / std::sqrt(greatest);
}

bool makeInvertible(std::span<double> theta) {
  bool changed = false;
  std::vector<Complex> product(theta.size() + 1);
  product[0] = 1;
  for (Complex root : inverseRoots(theta, 1)) {
    if (std::norm(root) > 1 + 1e-9) {
      root /= std::norm(root);
      changed = true;
    }
    for (std::size_t j = theta.size(); j > 0; --j) product[j] -= root * product[j - 1];
  }
  for (std::size_t j = 0; changed && j < theta.size(); ++j) theta[j] = product[j + 1].real();
  return changed;
}

ArmaCovariances armaCovariances(std::span<const double> partials, std::span<const double> theta) {
  const auto p = static_cast<int>(partials.size());
  const auto q = static_cast<int>(theta.size());
  // The autocovariances of the autoregression alone follow from the partials with no solving.
  std::vector<double> phi;
  std::vector<double> pure(p + q + 1, 1.0);
  for (const double partial : partials) pure[0] /= (1 - partial) * (1 + partial);
  for (int h = 1; h <= p + q; ++h) {
    if (h <= p) addPartial(phi, partials[h - 1]);
    pure[h] = 0;
    for (int j = 0; j < std::ssize(phi); ++j) pure[h] += phi[j] * pure[h - 1 - j];
  }
  const auto weight = [&](int j) { return j == 0 ? 1 : theta[j - 1]; };
  std::vector<double> psi(q + 1);
  for (int k = 0; k <= q; ++k) {
    psi[k] = weight(k);
    for (int j = 0; j < std::min(k, p); ++j) psi[k] += phi[j] * psi[k - 1 - j];
  }
  ArmaCovariances result{phi, std::vector<double>(p), std::vector<double>(q + 1),
                         std::vector<double>(q + 1)};
  for (int h = 0; h <= q; ++h) {
    for (int k = h; k <= q; ++k) {
      result.mixed[h] += weight(k) * psi[k - h];
      result.late[h] += weight(k) * weight(k - h);
    }
  }
  for (int h = 0; h < p; ++h) {
    for (int j = -q; j <= q; ++j)
      result.early[h] += result.late[std::abs(j)] * pure[std::abs(h + j)];
  }
  return result;
}

}  // namespace regression
