#pragma once

// The errors of simulated samples. Links hold only a seed, so what a seed draws must never change.

#include <boost/describe/enum.hpp>
#include <span>
#include <string_view>
#include <vector>

#include "numeric/random.hpp"

namespace regression {

/// Each has mean 0 and variance 1. `skewed` is exponential, and `heavy` is t with 4 degrees of
/// freedom.
BOOST_DEFINE_ENUM_CLASS(ErrorLaw, normal, skewed, heavy, uniform)

/// Each part of a sample has numbers of its own, so that a change to one leaves the others be.
enum class Stream { errors, outliers, newRow, predictors };

[[nodiscard]] Random streamOf(int seed, Stream stream, int number);

/// The law's quantile, so that one uniform number gives like values under every law.
[[nodiscard]] double quantileOf(ErrorLaw law, double probability);

/// Refuses a setting outside its range.
void checkBetween(std::string_view name, double value, double least, double most);

/// In standard deviations.
inline constexpr double outlierSize = 6;

struct ErrorModel {
  double sd = 1;
  ErrorLaw law = ErrorLaw::normal;
  double unequal = 0;          ///< at the place z, the standard deviation is sd × exp(unequal × z)
  double autocorrelation = 0;  ///< of each row's error with the one before
  double outliers = 0;         ///< the share of errors that are moved by `outlierSize`, up or down

  void check() const;
  [[nodiscard]] double sdAt(double place) const;
  /// Errors of unit size, before `sdAt`, for the sample with this number.
  void draw(int seed, int sample, std::span<double> errors) const;
  /// The same for one more row, which is independent of the sample.
  [[nodiscard]] double drawNew(int seed, int sample) const;
};

}  // namespace regression
