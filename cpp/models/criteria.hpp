#pragma once

#include <cmath>

#include "models/model.hpp"

namespace regression {

/// Sets the log-likelihood of n values, with AIC and BIC. NaN leaves all three undefined.
inline void setCriteria(Summary& summary, double logLik, double n, int parameters) {
  summary.logLik = defined(logLik);
  summary.aic = defined(2 * parameters - 2 * logLik);
  summary.bic = defined(std::log(n) * parameters - 2 * logLik);
}

}  // namespace regression
