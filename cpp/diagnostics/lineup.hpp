#pragma once

// The residual plot hidden among plots of residuals that obey the model. A reader who finds it has
// rejected the model at the level 1 / panels. Buja and others (2009).

#include <vector>

#include "models/model.hpp"

namespace regression {

struct LineupQuery {
  int seed = 1;
  int panels = 12;
};

struct Lineup {
  std::vector<double> fitted;
  std::vector<std::vector<double>> panels;  ///< weighted residuals, all with one sum of squares
  int real = 0;                             ///< the position of the data's own panel
  double reach = 0;                         ///< the largest |residual| in any panel
};

/// On large data every panel shows a refit to about 500 evenly drawn rows.
[[nodiscard]] Lineup lineupOf(const Model& model, const LineupQuery& query);

}  // namespace regression
