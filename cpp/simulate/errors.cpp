#include "simulate/errors.hpp"

#include <cmath>
#include <cstdint>
#include <numbers>

#include "messages/refusal.hpp"
#include "messages/wording.hpp"

namespace regression {
namespace {

/// With 4 degrees of freedom, the quantile of t is a root of a cubic.
double heavyQuantile(double probability) {
  const double root = 2 * std::sqrt(probability * (1 - probability));
  const double q = std::cos(std::acos(root) / 3) / root;
  return std::copysign(std::sqrt(2 * std::max(q - 1, 0.0)), probability - 0.5);
}

/// A larger share keeps the outliers of a smaller one.
double outlierShift(double share, double uniform) {
  if (uniform < share / 2) return -outlierSize;
  return uniform > 1 - share / 2 ? outlierSize : 0;
}

}  // namespace

Random streamOf(int seed, Stream stream, int number) {
  const std::uint64_t part =
      Random::mixed(static_cast<std::uint64_t>(seed) * 4 + static_cast<std::uint64_t>(stream) + 1);
  return Random(Random::mixed(part + static_cast<std::uint64_t>(number)));
}

double quantileOf(ErrorLaw law, double probability) {
  if (law == ErrorLaw::skewed) return -std::log(1 - probability) - 1;
  if (law == ErrorLaw::heavy) return heavyQuantile(probability);
  if (law == ErrorLaw::uniform) return std::numbers::sqrt3 * (2 * probability - 1);
  return normalQuantile(probability);
}

void checkBetween(std::string_view name, double value, double least, double most) {
  if (value >= least && value <= most) return;
  refuse("simulation", concat({"In a simulation, ", inQuotes(name), " must be from ",
                               numberText(least), " to ", numberText(most), "."}));
}

void ErrorModel::check() const {
  checkBetween("sd", sd, 0, 1e100);
  checkBetween("unequal", unequal, -2, 2);
  checkBetween("autocorrelation", autocorrelation, -0.99, 0.99);
  checkBetween("outliers", outliers, 0, 0.5);
}

double ErrorModel::sdAt(double place) const { return sd * std::exp(unequal * place); }

void ErrorModel::draw(int seed, int sample, std::span<double> errors) const {
  Random values = streamOf(seed, Stream::errors, sample);
  Random strays = streamOf(seed, Stream::outliers, sample);
  const double lasting = std::sqrt(1 - autocorrelation * autocorrelation);
  double last = 0;
  double fresh = 1;
  for (double& error : errors) {
    last = autocorrelation * last + fresh * quantileOf(law, values.uniform());
    fresh = lasting;
    error = outliers > 0 ? last + outlierShift(outliers, strays.uniform()) : last;
  }
}

double ErrorModel::drawNew(int seed, int sample) const {
  Random random = streamOf(seed, Stream::newRow, sample);
  const double error = quantileOf(law, random.uniform());
  return error + outlierShift(outliers, random.uniform());
}

}  // namespace regression
