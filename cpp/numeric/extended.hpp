#pragma once

// Double-double arithmetic: a number is the unevaluated sum of two doubles, which gives about 32
// digits. Dekker (1971); Hida, Li and Bailey (2001). It needs -ffp-contract=off.

#include <cmath>
#include <type_traits>

namespace regression {

/// Two doubles in one SIMD register.
using Pair = double __attribute__((vector_size(16)));

/// `T` is double, or Pair for two numbers at once.
template <class T>
struct Twofold {
  T high{};
  T low{};

  Twofold() = default;
  Twofold(T value) : high(value) {}
  Twofold(T leading, T trailing) : high(leading), low(trailing) {}

  /// a + b, given that |a| ≥ |b|.
  [[gnu::always_inline]] static Twofold normalised(T a, T b) {
    const T sum = a + b;
    return {sum, b - (sum - a)};
  }

  /// The leading 26 bits, so that products of halves are exact. WebAssembly has no fused multiply.
  [[gnu::always_inline]] static T leadingHalf(T a) {
    const T spread = a * 134217729.0;
    return spread - (spread - a);
  }

  [[gnu::always_inline]] friend Twofold operator+(Twofold a, Twofold b) {
    const T sum = a.high + b.high;
    const T fromB = sum - a.high;
    const T error = (a.high - (sum - fromB)) + (b.high - fromB);
    return normalised(sum, error + (a.low + b.low));
  }

  /// a × b with a trailing part that may be a few times too large, which a sum puts right.
  [[gnu::always_inline]] static Twofold looseProduct(Twofold a, Twofold b) {
    const T product = a.high * b.high;
    const T a1 = leadingHalf(a.high);
    const T a2 = a.high - a1;
    const T b1 = leadingHalf(b.high);
    const T b2 = b.high - b1;
    const T error = ((a1 * b1 - product) + a1 * b2 + a2 * b1) + a2 * b2;
    return {product, error + (a.high * b.low + a.low * b.high)};
  }

  [[gnu::always_inline]] friend Twofold operator*(Twofold a, Twofold b) {
    const Twofold product = looseProduct(a, b);
    return normalised(product.high, product.low);
  }

  friend Twofold operator/(Twofold a, Twofold b) {
    const T first = a.high / b.high;
    return normalised(first, (a - b * first).high / b.high);
  }

  [[gnu::always_inline]] friend Twofold operator-(Twofold a) { return {-a.high, -a.low}; }
  [[gnu::always_inline]] friend Twofold operator-(Twofold a, Twofold b) { return a + -b; }
  [[gnu::always_inline]] Twofold& operator+=(Twofold b) { return *this = *this + b; }
  [[gnu::always_inline]] Twofold& operator-=(Twofold b) { return *this = *this - b; }
  [[gnu::always_inline]] Twofold& operator*=(Twofold b) { return *this = *this * b; }

  explicit operator T() const { return high; }
};

using Extended = Twofold<double>;

/// sum += a × b.
template <class Sum, class T>
[[gnu::always_inline]] inline void addProduct(Sum& sum, T a, T b) {
  sum += a * b;
}

template <class T>
[[gnu::always_inline]] inline void addProduct(Twofold<T>& sum, Twofold<T> a, Twofold<T> b) {
  sum += Twofold<T>::looseProduct(a, b);
}

inline Extended sqrt(Extended a) {
  const double root = std::sqrt(a.high);
  if (!(root > 0)) return root;
  return Extended::normalised(root, (a - Extended(root) * root).high / (2 * root));
}

/// Code that is written once over `Scalar` runs in either precision.
template <class Scalar>
concept Precision = std::is_same_v<Scalar, double> || std::is_same_v<Scalar, Extended>;

/// Two numbers of that precision.
template <Precision Scalar>
using Lanes = std::conditional_t<std::is_same_v<Scalar, double>, Pair, Twofold<Pair>>;

inline Pair twice(double value) { return Pair{value, value}; }
inline Twofold<Pair> twice(Extended value) { return {twice(value.high), twice(value.low)}; }

/// cells[0] and cells[1], at any alignment.
[[gnu::always_inline]] inline Pair pairAt(const double* cells) {
  Pair lanes;
  __builtin_memcpy(&lanes, cells, sizeof lanes);
  return lanes;
}

inline double lane(Pair lanes, int which) { return lanes[which]; }
inline Extended lane(Twofold<Pair> lanes, int which) {
  return {lanes.high[which], lanes.low[which]};
}

}  // namespace regression
