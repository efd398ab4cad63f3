#pragma once

// A truth over the rows of a least-squares fit, from which other responses can be drawn. All of it
// is measured from that fit, in the response's units, so a large mean costs no digits.

#include <optional>
#include <string>
#include <vector>

#include "models/model.hpp"
#include "simulate/true_model.hpp"

namespace regression {

/// The fit taken for the truth, with these changes. z is the first numeric predictor standardised,
/// or the fitted value if there is none. With weights, a row's errors are smaller by their root.
struct Pretence {
  int seed = 1;
  NamedNumbers coefficients;  ///< the others are refitted around these
  double noise = 1;           ///< the errors' standard deviation, over the fit's
  double curvature = 0;       ///< in the fit's standard deviations too
  ErrorLaw law = ErrorLaw::normal;
  double unequal = 0;
  double autocorrelation = 0;
  double outliers = 0;
};

/// The curvature that the true coefficients do not hold.
struct Bending {
  int predictor = -1;  ///< among the model's
  double centre = 0;
  double spread = 1;
  double size = 0;
};

struct KnownTruth {
  Matrix q;  ///< QᵀWQ = I
  Vector weights;
  Vector gaps;     ///< each row's true mean, less its fitted value
  Vector effects;  ///< Q × effects is the true coefficients' fit, less the fitted values
  Vector sizes;    ///< of each row's errors
  std::vector<double> places;
  Bending bending;
  bool isInReach = true;  ///< whether the formula can express the truth, but for the curvature

  ErrorModel errors;
  int seed = 1;
  int drawn = 0;             ///< how many errors a sample has
  std::vector<int> sources;  ///< which of them each row takes

  /// A sample's response, less the fitted values.
  [[nodiscard]] Vector draw(int sample) const;
  /// QᵀW × values.
  [[nodiscard]] Vector effectsOf(const Vector& values) const;
};

/// A coefficient moves by `direction` · effects when the fit moves by Q × effects.
struct CoefficientLever {
  int column = 0;
  std::string term;
  double estimate = 0;
  Vector direction;
};

/// Of those that are not aliased.
[[nodiscard]] std::vector<CoefficientLever> leversOf(const Estimate& estimate);

/// The first that is a number with a slope or a curve of its own, or −1.
[[nodiscard]] int firstNumericPredictor(const Model& model);

/// For a model of a sample of `truth`, with any formula for its response.
[[nodiscard]] KnownTruth knownTruthOf(const Model& model, const TrueModel& truth);

[[nodiscard]] KnownTruth knownTruthOf(const Model& model, const Pretence& pretence);

}  // namespace regression
