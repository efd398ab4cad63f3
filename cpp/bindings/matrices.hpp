#pragma once

// Eigen's types are small here, and cross as ordinary arrays with null for NaN.

#include "bindings/crossing.hpp"
#include "messages/refusal.hpp"
#include "numeric/matrix.hpp"

namespace regression::bindings {

template <>
struct Crossing<Vector> {
  static val toJs(const Vector& values) {
    val array = val::array();
    for (int i = 0; i < values.size(); ++i) setItem(array, i, numberOrNull(values[i]));
    return array;
  }
  static Vector fromJs(const val& array, const char* name) {
    const auto values = numbersFrom(array, name);
    return Eigen::Map<const Vector>(values.data(), std::ssize(values));
  }
  static std::string typeName(Way way) {
    return way == Way::in ? "ArrayLike<number>" : "Array<number | null>";
  }
};

/// An array of rows.
template <>
struct Crossing<Matrix> {
  static val toJs(const Matrix& matrix) {
    val rows = val::array();
    for (int i = 0; i < matrix.rows(); ++i) setItem(rows, i, Crossing<Vector>::toJs(matrix.row(i)));
    return rows;
  }
  static Matrix fromJs(const val& array, const char* name) {
    const auto rows = Crossing<std::vector<Vector>>::fromJs(array, name);
    Matrix matrix(rows.size(), rows.empty() ? 0 : rows[0].size());
    for (int i = 0; i < matrix.rows(); ++i) {
      if (rows[i].size() != matrix.cols()) {
        refuse("invalidOption",
               concat({"The rows of ", inQuotes(name), " must be of one length."}));
      }
      matrix.row(i) = rows[i];
    }
    return matrix;
  }
  static std::string typeName(Way way) { return Crossing<std::vector<Vector>>::typeName(way); }
};

}  // namespace regression::bindings
