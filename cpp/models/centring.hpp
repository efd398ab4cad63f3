#pragma once

// A product with a number far from zero, such as a year, is nearly a multiple of the product
// without it. Centred first, it is not, and its sums in double lose no more than any others do.

#include <vector>

#include "formula/design.hpp"
#include "formula/frame.hpp"
#include "numeric/solution.hpp"

namespace regression {

/// Centres the sources that lie far from zero, wherever the columns then span the same space.
class Centring {
 public:
  /// `few` is a sample of the rows.
  Centring(const Design& design, const Frame& few);

  [[nodiscard]] bool isEmpty() const { return steps_.empty(); }
  /// What to subtract from each scaled source.
  [[nodiscard]] const std::vector<double>& centres() const { return centres_; }

  /// The cross-products of the design's own columns less `shift`, from those of the centred ones.
  [[nodiscard]] MatrixOf<Extended> undone(NormalEquations centred, const Vector& shift) const;

 private:
  /// Adds `centre` times column `lower` to `column`, which has one more power of that source.
  struct Step {
    int column = 0;
    int lower = 0;
    double centre = 0;
  };

  bool intercept_;
  std::vector<double> centres_;
  std::vector<Step> steps_;
};

}  // namespace regression
