#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "numeric/arma.hpp"
#include "numeric/dense.hpp"

namespace regression {
namespace {

/// Σ weights[j] × now[−j] for j from `first` to `last`. There are too few for vectors to pay.
[[gnu::always_inline]] inline double lagged(const double* weights, const double* now, int first,
                                            int last) {
  double total = 0;
#pragma clang loop vectorize(disable) unroll(disable)
  for (int j = last; j >= first; --j) total += weights[j] * now[-j];
  return total;
}

/// Takes from each value, from `first` up to `end`, its weighted `q` forerunners.
[[gnu::noinline]] void recur(const double* weights, int q, double* first, const double* end) {
  const double nearest = weights[1];
  const double second = q > 1 ? weights[2] : 0;
  double last = first[-1];
  for (double* now = first; q == 1 && now != end; ++now) *now = last = *now - nearest * last;
  for (double* now = first; q > 1 && now != end; ++now) {
    *now = last = (*now - lagged(weights, now, 3, q) - second * now[-2]) - nearest * last;
  }
}

/// That of times t and t − lag.
[[gnu::always_inline]] inline double& covarianceAt(ArmaCovariances& all, int t, int lag) {
  const auto p = static_cast<int>(all.early.size());
  return (t < p ? all.early : t - lag < p ? all.mixed : all.late)[lag];
}

}  // namespace

ArmaFilter::ArmaFilter(std::span<const double> partials, std::span<const double> theta, int length)
    : p_(static_cast<int>(partials.size())),
      q_(static_cast<int>(theta.size())),
      stride_(std::max(p_, q_ + 1)) {
  ArmaCovariances covariances = armaCovariances(partials, theta);
  phi_ = std::move(covariances.phi);
  std::vector<double> scaled(stride_);  // each weight times the variance of what it weighs
  double product = 1;
  for (int unchanged = 0; stored_ < length && unchanged <= q_; ++stored_) {
    const int t = stored_;
    const auto start = static_cast<std::size_t>(t) * stride_;
    if (rows_.size() == start) rows_.resize(2 * start + 32 * stride_);
    double* row = &rows_[start];
    const int band = bandAt(t);
    for (int lag = band; lag >= 0; --lag) {
      const double* other = row - lag * stride_;
      double left = covarianceAt(covariances, t, lag);
#pragma clang loop vectorize(disable) unroll(disable)
      for (int j = lag + 1; j <= band; ++j) left -= scaled[j] * other[j - lag];
      scaled[lag] = left;
      row[lag] = lag == 0 ? left : left / other[0];
    }
    product *= row[0] > 0 ? row[0] : NAN;
    if (!(product < 1e200)) {
      logDeterminant_ += std::log(product);
      product = 1;
    }
    const bool isSame = t > p_ + q_ && !(std::abs(row[0] - row[-stride_]) > 1e-15 * row[0]);
    unchanged = isSame ? unchanged + 1 : 0;
  }
  logDeterminant_ += std::log(product) + (length - stored_) * std::log(variance(length));
}

void ArmaFilter::whiten(const double* x, double* errors, int count) const {
  std::copy_n(x, count, errors);
  for (int j = 1; j <= p_; ++j) addMultiple(errors + p_, -phi_[j - 1], x + p_ - j, count - p_);
  const int settled = std::min(stored_, count);
  for (int t = 1; t < settled; ++t) errors[t] -= lagged(rowAt(t), errors + t, 1, bandAt(t));
  const double* steady = rowAt(count);
  if (q_ > 0) recur(steady, q_, errors + settled, errors + count);
  for (int t = 0; t < settled; ++t) errors[t] /= std::sqrt(variance(t));
  const double scale = 1 / std::sqrt(steady[0]);
  for (int t = settled; t < count; ++t) errors[t] *= scale;
}

std::vector<double> ArmaFilter::solved(std::vector<double> whitened) const {
  const auto n = static_cast<int>(whitened.size());
  const double* steady = rowAt(n);
  // With time reversed, after some zeros, the steady rows make the same recursion as they do
  // forward.
  std::vector<double> reversed(stride_ + n);
  double* const start = &reversed[stride_];
  const double scale = 1 / std::sqrt(steady[0]);
  for (int t = stored_; t < n; ++t) start[n - 1 - t] = whitened[t] * scale;
  if (q_ > 0) recur(steady, q_, start, start + n - stored_);
  for (int t = stored_ - 1; t >= 0; --t) {
    double* now = start + n - 1 - t;
    double left = whitened[t] / std::sqrt(variance(t));
#pragma clang loop vectorize(disable) unroll(disable)
    for (int lag = reachAt(t); lag > 0; --lag) left -= weight(t + lag, lag) * now[-lag];
    *now = left;
  }
  std::reverse_copy(start, start + n, whitened.data());
  return whitened;
}

// The band of the inverse follows from the factor, backward in time. Takahashi, Fagan and Chen
// (1973).
void ArmaFilter::addInverse(int length, ArmaCovariances& slopes) const {
  constexpr int kept = 16;
  std::array<std::array<double, kept>, kept> band{};  // by t mod 16, and by how much later
  std::array<double, kept> weights{};
  for (int t = length - 1, unchanged = 0; t >= 0; --t) {
    const int reach = std::min(reachAt(t), length - 1 - t);
    auto& own = band[t & (kept - 1)];
    for (int lag = 1; lag <= reach; ++lag) weights[lag] = weight(t + lag, lag);
    for (int h = reach; h >= 0; --h) {
      double entry = h == 0 ? 1 / variance(t) : 0;
      for (int lag = reach; lag > h; --lag)
        entry -= weights[lag] * band[(t + h) & (kept - 1)][lag - h];
      for (int lag = h; lag > 0; --lag)
        entry -= weights[lag] * band[(t + lag) & (kept - 1)][h - lag];
      own[h] = entry;
      covarianceAt(slopes, t + h, h) += entry;
    }
    const bool isSame = !(std::abs(own[0] - band[(t + 1) & (kept - 1)][0]) > 1e-15 * own[0]);
    unchanged = isSame ? unchanged + 1 : 0;
    if (unchanged <= q_ || t <= stored_) continue;
    for (int h = 0; h <= q_; ++h) slopes.late[h] += (t - stored_) * own[h];
    band.fill(auto(own));
    t = stored_;
  }
}

// With Σ the covariance of the transformed series w, and z = Σ⁻¹w, S changes by 2 zᵀdw − zᵀ dΣ z,
// and the log determinant by tr Σ⁻¹dΣ.
ArmaCovariances ArmaFilter::slopes(std::span<const double> x, std::vector<double> whitened) const {
  const auto n = static_cast<int>(x.size());
  const double rate = -n / dotProduct(whitened.data(), whitened.data(), n);
  const std::vector<double> z = solved(std::move(whitened));
  ArmaCovariances slopes{phi_, std::vector<double>(p_), std::vector<double>(q_ + 1),
                         std::vector<double>(q_ + 1)};
  addInverse(n, slopes);
  for (int j = 0; j < p_; ++j) {
    slopes.phi[j] = rate * dotProduct(&z[p_], &x[p_ - 1 - j], n - p_);
    for (int h = 0; h <= reachAt(j); ++h) covarianceAt(slopes, j + h, h) += rate * z[j] * z[j + h];
  }
  for (int h = 0; h <= q_; ++h) slopes.late[h] += rate * dotProduct(&z[p_], &z[p_ + h], n - p_ - h);
  // Any other lag stands on both sides of the diagonal.
  slopes.late[0] /= 2;
  if (p_ > 0) slopes.early[0] /= 2;
  return slopes;
}

}  // namespace regression
