#include "numeric/extended_loops.hpp"

namespace regression {
namespace {

/// Cells i and i + 1, or a zero in place of one past the end.
[[gnu::always_inline]] inline Twofold<Pair> lanesAt(const Extended* cells, int i, int count) {
  const Pair first = pairAt(&cells[i].high);
  const Pair second = i + 1 < count ? pairAt(&cells[i + 1].high) : Pair{};
  return {Pair{first[0], second[0]}, Pair{first[1], second[1]}};
}

}  // namespace

Extended dotProduct(const Extended* a, const Extended* b, int count) {
  Twofold<Pair> total;
  for (int i = 0; i < count; i += 2) addProduct(total, lanesAt(a, i, count), lanesAt(b, i, count));
  return lane(total, 0) + lane(total, 1);
}

void addMultiple(Extended* y, Extended factor, const Extended* x, int count) {
  for (int i = 0; i < count && factor.high != 0; i += 2) {
    Twofold<Pair> sum = lanesAt(y, i, count);
    addProduct(sum, twice(factor), lanesAt(x, i, count));
    y[i] = lane(sum, 0);
    if (i + 1 < count) y[i + 1] = lane(sum, 1);
  }
}

}  // namespace regression
