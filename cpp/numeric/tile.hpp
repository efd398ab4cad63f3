#pragma once

#include <array>

#include "numeric/extended.hpp"

namespace regression {

/// The dot products of two runs with three others, lane by lane over `pairs` pairs, as
/// [right][left]. More sums than these would not stay in registers.
[[nodiscard]] std::array<std::array<Pair, 2>, 3> tileOf(const std::array<const double*, 2>& left,
                                                        const std::array<const double*, 3>& right,
                                                        int pairs);

}  // namespace regression
