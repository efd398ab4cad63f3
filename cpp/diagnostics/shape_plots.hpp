#pragma once

// The distribution of the standardized residuals beside the normal one.

#include <vector>

#include "diagnostics/pattern_plots.hpp"

namespace regression {

/// Under normal errors, the whole quantile plot lies within it about 95% of the time.
struct Envelope {
  std::vector<double> x;
  std::vector<double> low;
  std::vector<double> high;
};

/// Every rank gets one local level, as in Aldor-Noiman and others (2013). Each interval is narrowed
/// for the estimated mean and σ by the large-sample variance of Durbin (1973).
[[nodiscard]] Envelope envelopeOf(const Model& model);

struct ResidualHistogram {
  std::vector<double> from;
  std::vector<double> to;
  std::vector<double> count;
  Curve normal;  ///< the counts that normal errors would give
};

[[nodiscard]] ResidualHistogram residualHistogramOf(const Model& model);

}  // namespace regression
