#pragma once

// The quantities that a textbook shows on the way to a least-squares fit.

#include <optional>
#include <string>
#include <vector>

#include "models/model.hpp"

namespace regression {

/// Every design column and then the response, scaled, in the coordinates of the kept columns'
/// orthonormal basis. Their inner products are those of the columns themselves.
[[nodiscard]] MatrixOf<Extended> coordinatesOf(const Estimate& estimate);

/// The design of a few rows, in the user's units.
[[nodiscard]] Matrix shownRows(const Design& design, const Frame& frame);

struct DesignHead {
  std::vector<std::string> columns;
  Matrix head;  ///< the first five rows
};

[[nodiscard]] DesignHead designHeadOf(const Model& model);

/// Weighted if the fit is, and rebuilt from its factor with no pass over the rows.
struct NormalEquationsShown {
  Matrix xtx;
  Vector xty;
  Matrix xtxInverse;
};

[[nodiscard]] NormalEquationsShown normalEquationsOf(const Model& model);

struct StandardizedCoefficient {
  std::string term;
  std::optional<double> estimate;  ///< slope × sd(column) / sd(response)
};

/// sd(column) / sd(response) for each column, in the user's units. NaN if the response is constant.
[[nodiscard]] Vector standardUnits(const Model& model);

[[nodiscard]] std::vector<StandardizedCoefficient> standardizedCoefficientsOf(const Model& model);

/// The correlation of the response with the fitted values.
[[nodiscard]] std::optional<double> multipleCorrelationOf(const Model& model);

}  // namespace regression
