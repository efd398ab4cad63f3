#include "models/model.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "messages/wording.hpp"
#include "models/least_squares.hpp"

namespace regression {
namespace {

/// A method takes the sample's design for its estimate.
using Fitter = Fit (*)(Design design, const Frame& frame, const FitOptions& options);

constexpr auto methods = std::to_array<Fitter>({fitLeastSquares});

}  // namespace

Model::Model(Fit fit, Sample sample, Table table, FitOptions options)
    : fit_(std::move(fit)),
      sample_(std::move(sample)),
      table_(std::move(table)),
      options_(std::move(options)) {}

const std::vector<double>& Model::fitted() const {
  if (!fitted_.empty()) return fitted_;
  const Estimate& estimate = fit_.estimate;
  const double unit = estimate.unscaled(1);
  const double shift = estimate.solution.shift[design().size()];
  std::vector<double> fitted(rows().size());
  residuals_.resize(rows().size());
  project(estimate, frame(), Projecting::fits, [&](int start, const Projected& block) {
    for (int i = 0; i < block.rows(); ++i) {
      fitted[start + i] = (block.fitted(i) + shift) * unit;
      residuals_[start + i] = block.residual(i) * unit;
    }
  });
  for (int i = 0; i < rows().size() && (frame().offset || estimate.isExact()); ++i) {
    fitted[i] += frame().offsetAt(i);
    if (estimate.isExact() && frame().weightAt(i) > 0) {
      fitted[i] = frame().responseAt(i);
      residuals_[i] = 0;
    }
  }
  return fitted_ = std::move(fitted);
}

const std::vector<double>& Model::residuals() const {
  std::ignore = fitted();
  return residuals_;
}

const std::vector<double>& Model::leverages() const {
  if (!leverages_.empty()) return leverages_;
  std::vector<double> leverages(rows().size());
  project(estimate(), frame(), Projecting::leverages, [&](int start, const Projected& block) {
    for (int i = 0; i < block.rows(); ++i) {
      const double leverage = block.leverage(i) * frame().weightAt(start + i);
      leverages[start + i] = isUnitLeverage(leverage) ? 1 : leverage;
    }
  });
  return leverages_ = std::move(leverages);
}

const std::vector<Profile>& Model::profiles() const {
  if (profiles_.empty()) profiles_ = profilesOf(design(), predictors(), frame());
  return profiles_;
}

Model fitModel(const Table& table, const std::string& formula, const FitOptions& options) {
  checkedLevel(options.level);
  Sample sample = sampleOf(table, formula, options.contrasts, options.weights);
  Fit fit =
      methods[std::to_underlying(options.method)](std::move(sample.design), sample.frame, options);
  fit.warnings.insert_range(fit.warnings.begin(), std::exchange(sample.warnings, {}));
  return {std::move(fit), std::move(sample), table, options};
}

double checkedLevel(double level) {
  if (level > 0 && level < 1) return level;
  refuse("invalidOption", concat({"A confidence level lies between 0 and 1, such as 0.95, and not ",
                                  numberText(level), "."}));
}

}  // namespace regression
