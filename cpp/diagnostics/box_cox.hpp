#pragma once

// The power λ of the response under which the model fits best. Box and Cox (1964). With y divided
// by its geometric mean, the profile log-likelihood is −(n / 2) log RSS of (y^λ − 1) / λ.

#include <optional>
#include <string>
#include <vector>

#include "models/model.hpp"

namespace regression {

/// λ is sought in [−3, 3], and each limit within 5 of it. A limit beyond that is left undefined.
struct BoxCox {
  std::optional<double> lambda;
  std::optional<double> confLow;
  std::optional<double> confHigh;
  std::optional<std::string> withheld;
};

/// About forty fits.
[[nodiscard]] BoxCox boxCoxOf(const Model& model);

struct BoxCoxProfile {
  BoxCox best;
  std::vector<double> lambda;
  std::vector<double> logLikelihood;  ///< less its maximum
  double cutoff = 0;                  ///< the height at the interval's limits
  int rows = 0;                       ///< how many it used, which is at most 20,000
};

[[nodiscard]] BoxCoxProfile boxCoxProfileOf(const Model& model);

}  // namespace regression
