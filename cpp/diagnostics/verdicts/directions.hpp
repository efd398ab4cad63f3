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
[[nodiscard]] Direction directionAt(const Model& model, int k);

struct Bin {
  int count = 0;
  double mean = 0;
  double squares = 0;  ///< about the mean
};

/// NaN is passed over.
[[nodiscard]] std::vector<Bin> binned(std::span<const double> values, const Direction& direction);

}  // namespace regression
