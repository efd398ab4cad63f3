#pragma once

// One coefficient's share of the fit. Cook and Weisberg (1982), section 2.3. In both plots the
// coefficient is the slope of the line, and the residuals are the distances from it.

#include <string>

#include "diagnostics/scatter.hpp"

namespace regression {

struct PartialQuery {
  std::string term;  ///< a coefficient's name
};

/// The residuals of the response against those of the column, each on the other columns.
[[nodiscard]] Scatter addedVariableOf(const Model& model, const PartialQuery& query);

/// e + b (x − mean x) against the column. As in R, x is not centred without an intercept.
[[nodiscard]] Scatter componentResidualOf(const Model& model, const PartialQuery& query);

}  // namespace regression
