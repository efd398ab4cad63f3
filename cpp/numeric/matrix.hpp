#pragma once

#include <Eigen/Core>
#include <cmath>
#include <optional>

#include "numeric/extended.hpp"

template <>
struct Eigen::NumTraits<regression::Extended> : Eigen::GenericNumTraits<regression::Extended> {
  enum { IsSigned = 1, RequireInitialization = 1, ReadCost = 2, AddCost = 11, MulCost = 24 };
};

namespace regression {

template <class Scalar>
using VectorOf = Eigen::VectorX<Scalar>;
template <class Scalar>
using MatrixOf = Eigen::MatrixX<Scalar>;

using Vector = VectorOf<double>;
using Matrix = MatrixOf<double>;

/// A number for a result, where NaN is "undefined".
inline std::optional<double> defined(double value) {
  return std::isnan(value) ? std::nullopt : std::optional(value);
}

}  // namespace regression
