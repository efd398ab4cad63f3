#pragma once

#include <optional>
#include <string>
#include <vector>

#include "simulate/known_truth.hpp"

namespace regression {

/// The truth and the samples' fits along one predictor, with any others at typical values.
struct SampleLines {
  std::string along;
  std::vector<double> x;
  std::vector<double> truth;
  std::vector<std::vector<double>> fits;  ///< of the first 200 samples
  std::vector<double> shownFit;
  /// The rows of the sample that is shown, each as far from the true curve as from its own truth.
  std::vector<double> rowX;
  std::vector<double> rowY;
  /// Heights that hold nearly every row of any sample.
  double low = 0;
  double high = 0;
};

/// Nothing if there is no numeric predictor. `along` is the first, if it is left out.
[[nodiscard]] std::optional<SampleLines> linesOf(const Model& model, const KnownTruth& known,
                                                 const std::optional<std::string>& along, int count,
                                                 int shown);

}  // namespace regression
