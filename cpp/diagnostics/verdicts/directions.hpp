#pragma once

// The horizontal axes against which a pattern in the residuals is sought: the fitted values, each
// numeric variable and each factor.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "models/model.hpp"

namespace regression {

struct Direction {
  std::string name;                   ///< for a sentence
  std::optional<std::string> column;  ///< the one column that it is made from
  std::vector<double> scores;         ///< standard scores; none for a factor
  std::vector<std::string> levels;    ///< of a factor
  std::vector<int> bins;              ///< each row's level, or its place among a few equal shares
  int binCount = 0;
};

/// The numeric variables come first, in the order of `Design::sources`, then the fitted values
/// unless they only repeat a lone predictor, and then the factors.
[[nodiscard]] int numericDirectionCount(const Model& model);
[[nodiscard]] int directionCount(const Model& model);

/// A sample's directions. Each costs a sort, so the first hundred are kept for the next check.
class Directions {
 public:
  explicit Directions(const Model& sample) : sample_(sample), kept_(mostKept + 1) {}

  [[nodiscard]] const Model& sample() const { return sample_; }
  /// Valid until the next call.
  [[nodiscard]] const Direction& at(int k) const;

 private:
  static constexpr int mostKept = 100;

  const Model& sample_;
  mutable std::vector<Direction> kept_;
};

/// Fills in the bins from the scores. Equal values share a bin.
void placeInBins(Direction& direction);

struct Bin {
  int count = 0;
  double mean = 0;
  double squares = 0;  ///< about the mean
};

/// NaN is passed over.
[[nodiscard]] std::vector<Bin> binned(std::span<const double> values, const Direction& direction);

/// The fit of mean y = exp(a + b x) with a constant coefficient of variation, for standard scores
/// x. McCullagh and Nelder (1989), chapter 8.
struct Growth {
  double slope = 0;
  double statistic = 0;  ///< the drop in deviance over the Pearson dispersion
  int count = 0;         ///< of the rows used, or 0 if x does not vary among them
};

/// Rows whose y is NaN are passed over, and far scores are drawn in so that no one row decides.
[[nodiscard]] Growth growthOf(std::span<const double> scores, std::span<const double> sizes,
                              double leastDispersion);

}  // namespace regression
