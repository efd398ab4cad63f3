#pragma once

#include <optional>
#include <string>
#include <vector>

#include "diagnostics/verdicts/assumption.hpp"

namespace regression {

/// With neither, a time column is used if one is recognised.
struct AssumptionsQuery {
  std::optional<std::string> time;     ///< the column that orders the rows
  std::optional<bool> rowOrder;        ///< whether the rows are in time order as they stand; false
                                       ///< says that they have no time order at all
  std::optional<std::string> cluster;  ///< the column that names groups of related rows
  /// False leaves out the remedies and the likely cause, whose trial fits take most of the time.
  bool remedies = true;
};

/// The checks of a method other than least squares, without remedies.
[[nodiscard]] std::vector<Assumption> otherMethodsAssumptions(const Model& model,
                                                              const AssumptionsQuery& query);

/// One for each `Check`, in that order, with its remedies and the likely cause.
[[nodiscard]] std::vector<Assumption> assumptionsOf(const Model& model,
                                                    const AssumptionsQuery& query);

}  // namespace regression
