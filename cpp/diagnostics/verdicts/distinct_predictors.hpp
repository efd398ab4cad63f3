#pragma once

// A predictor is collinear with its own square and interactions only because of where its zero is,
// and centring it changes no prediction. So the verdict takes all the terms in one predictor as a
// unit, and sets aside the products of predictors that also stand alone.

#include <optional>
#include <string>
#include <vector>

#include "models/model.hpp"

namespace regression {

struct PredictorInflation {
  std::string name;
  std::optional<std::string> column;  ///< if it is made from one
  double inflation = 1;               ///< GVIF^(1 / df), which is the VIF of a single column
};

/// The greatest first. It is centred, whether the model has an intercept or not.
[[nodiscard]] std::vector<PredictorInflation> predictorInflationsOf(const Model& model);

/// The predictors that a term is made from, in rising order.
[[nodiscard]] std::vector<int> predictorsOfTerm(const Design& design, int term);

}  // namespace regression
