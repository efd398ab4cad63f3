#pragma once

#include <functional>

namespace regression {

using RealFunction = std::function<double(double)>;

/// Where `f` is least on [low, high], to about `bits` binary digits and at most 26. Brent (1973).
[[nodiscard]] double minimiser(const RealFunction& f, double low, double high, int bits);

/// Where `f` is zero on [low, high], or NaN if it has one sign at both ends.
[[nodiscard]] double root(const RealFunction& f, double low, double high);

}  // namespace regression
