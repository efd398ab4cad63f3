#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formula/design.hpp"
#include "formula/frame.hpp"
#include "models/link.hpp"
#include "numeric/projection.hpp"
#include "numeric/solution.hpp"

namespace regression {

/// A method's own list of coefficients, in the user's units. NaN marks an aliased one.
struct Parameters {
  std::vector<std::string> terms;
  std::vector<std::string> responses;  ///< whose each one is, if there are several
  Vector estimates;
  Matrix covariance;
};

/// A fit that is not the design times coefficients.
class FittedFunction {
 public:
  /// For each row of a frame, in the response's units.
  struct Values {
    std::vector<double> estimate;
    std::vector<double> stdError;  ///< only if it was asked for; NaN where the method has none
  };

  virtual ~FittedFunction() = default;
  [[nodiscard]] virtual Values at(const Frame& frame, bool withErrors) const = 0;
};

/// The part of a fitted model that has no rows. It is enough for coefficient tables, bands and
/// predictions. Its numbers are in the design's scaled units.
struct Estimate {
  Design design;
  Solution solution;
  int n = 0;
  int dfResidual = 0;
  double dfTests = 0;  ///< of its t and F tests; infinite for z and χ²
  double sigma = 0;    ///< 0 for an exact fit, and NaN for a saturated one
  /// The covariance of `solution.effects`, where that is not σ²I.
  std::optional<Matrix> sandwich;
  /// An estimate below this many unit standard errors is rounding, and is reported as 0.
  double roundingLevel = 0;
  double level = 0.95;
  Link link = Link::identity;
  bool hasValueIntervals = true;  ///< whether a new value is the mean plus an error of size σ
  /// Where it is set, it stands for the solution in the table and the covariance.
  std::optional<Parameters> parameters;
  /// Where it is set, it stands for the solution in bands and predictions.
  std::shared_ptr<const FittedFunction> function;

  [[nodiscard]] bool isExact() const { return !(sigma > 0); }
  /// From the scaled response to the user's units.
  [[nodiscard]] double unscaled(double value) const {
    return std::ldexp(value, design.responseExponent);
  }
  /// The response for a value of the shifted, scaled one, before any offset.
  [[nodiscard]] double restored(double shifted) const {
    return unscaled(shifted + solution.shift[design.size()]);
  }
  /// The scaled standard error of a row's fitted value, from its whitened row q.
  [[nodiscard]] double stdError(const Vector& q) const;
};

/// `lengths` gives the leverages, and `leverages` the whitened rows as well.
enum class Projecting { fits, lengths, leverages };

/// Runs the estimate over a frame. `visit` gets each block, and the position of its first row.
void project(const Estimate& estimate, const Frame& frame, Projecting depth,
             const std::function<void(int start, Projected& block)>& visit);

/// One whitened row of a block.
[[nodiscard]] Vector whitenedRow(const Projected& block, int row);

}  // namespace regression
