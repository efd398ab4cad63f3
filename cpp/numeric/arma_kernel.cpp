#include <algorithm>
#include <cmath>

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

}  // namespace

ArmaFilter::ArmaFilter(std::span<const double> partials, std::span<const double> theta, int length)
    : phi_(autoregressionOf(partials)),
      p_(static_cast<int>(partials.size())),
      q_(static_cast<int>(theta.size())),
      stride_(std::max(p_, q_ + 1)) {
  const auto [early, mixed, late] = armaCovariances(partials, theta);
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
      double left = (t < p_ ? early : t - lag < p_ ? mixed : late)[lag];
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
  if (q_ > 0) {
    const double nearest = steady[1];
    double last = errors[settled - 1];
    for (int t = settled; t < count; ++t) {
      errors[t] = last = (errors[t] - lagged(steady, errors + t, 2, q_)) - nearest * last;
    }
  }
  for (int t = 0; t < settled; ++t) errors[t] /= std::sqrt(variance(t));
  const double scale = 1 / std::sqrt(steady[0]);
  for (int t = settled; t < count; ++t) errors[t] *= scale;
}

}  // namespace regression
