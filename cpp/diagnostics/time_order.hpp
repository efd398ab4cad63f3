#pragma once

// The order in which the rows came about, which only the user or a column can tell.

#include <optional>
#include <string>
#include <vector>

#include "models/model.hpp"
#include "simulate/subfit.hpp"

namespace regression {

/// The positions of the fitted rows in the order of the column `time`, or in row order without
/// one. Ties keep their row order. Rows with no time, or no weight, are left out.
[[nodiscard]] std::vector<int> timeOrderOf(const Model& model,
                                           const std::optional<std::string>& time);

/// The model with its rows in that order.
[[nodiscard]] Subfit inTimeOrder(const Model& model, const std::optional<std::string>& time);

/// A column that plainly dates the rows: dates, or evenly stepped numbers with a name such as
/// "year", in either case with a different value in every fitted row, and not in the response.
[[nodiscard]] std::optional<std::string> recognisedTime(const Model& model);

}  // namespace regression
