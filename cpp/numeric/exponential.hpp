#pragma once

#include "numeric/extended.hpp"

namespace regression {

/// eˣ to the last bit or two, for |x| < 700. Eigen's goes through SSE conversions that WebAssembly
/// can only do one lane at a time.
[[gnu::always_inline]] inline Pair exponential(Pair x) {
  using Bits = long long __attribute__((vector_size(16)));
  constexpr double rounder = 0x1.8p52;
  const Pair rounded = x * 0x1.71547652b82fep0 + rounder;
  const Pair k = rounded - rounder;
  const Pair r = (x - k * 0x1.62e42fee00000p-1) - k * 0x1.a39ef35793c76p-33;
  const Pair square = r * r;  // The Padé approximant of degree 6.
  const Pair even = 665280 + square * (75600 + square * (840 + square));
  const Pair odd = r * (332640 + square * (10080 + square * 42));
  return (1 + 2 * odd / (even - odd)) *
         __builtin_bit_cast(Pair, (__builtin_bit_cast(Bits, rounded) + 1023) << 52);
}

/// eˣ for any x below 700, and 0 where that is below 1e-304.
[[gnu::always_inline]] inline Pair decay(Pair x) { return x < -700 ? Pair{} : exponential(x); }

}  // namespace regression
