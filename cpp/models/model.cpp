#include "models/model.hpp"

#include <algorithm>
#include <utility>

#include "messages/wording.hpp"
#include "models/methods.hpp"
#include "models/offers.hpp"
#include "models/row_values.hpp"

namespace regression {

Model::Model(Fit fit, Sample sample, Table table, FitOptions options)
    : fit_(std::move(fit)),
      sample_(std::move(sample)),
      table_(std::move(table)),
      options_(std::move(options)),
      fitted_(std::exchange(fit_.rows.fitted, {})),
      residuals_(std::exchange(fit_.rows.residuals, {})),
      leverages_(std::exchange(fit_.rows.leverages, {})) {
  fit_.warnings.insert_range(fit_.warnings.begin(), std::exchange(sample_.warnings, {}));
}

Model::Model(Fit fit, std::string formula, FitOptions options, RowDigest digest)
    : Model(std::move(fit), Sample{.formula = std::move(formula)}, Table(), std::move(options)) {
  profiles_ = std::move(digest.profiles);
  greatestLeverage_ = digest.greatestLeverage;
}

bool Model::offers(Offer offer) const { return std::ranges::contains(fit_.offers, offer); }

void Model::require(Offer offer) const {
  if (!offers(offer)) refuseQuery();
}

void Model::refuseQuery() const {
  refuse("notOffered",
         rows().size() > 0
             ? concat({"That result does not apply to ", titleOf(options_.method), "."})
             : "That result needs the rows of data, and this model came without them.");
}

void Model::projectRows(Projecting depth) const {
  RowValues values = rowValuesOf(estimate(), frame(), fitted_.empty(), depth != Projecting::fits);
  if (depth != Projecting::fits) leverages_ = std::move(values.leverages);
  if (!fitted_.empty()) return;
  fitted_ = std::move(values.fitted);
  residuals_ = std::move(values.residuals);
}

const std::vector<double>& Model::fitted() const {
  if (fitted_.empty()) projectRows(Projecting::fits);
  return fitted_;
}

const std::vector<double>& Model::residuals() const {
  std::ignore = fitted();
  return residuals_;
}

const std::vector<double>& Model::leverages() const {
  if (leverages_.empty()) projectRows(Projecting::lengths);
  return leverages_;
}

const std::vector<Profile>& Model::profiles() const {
  if (profiles_.empty()) profiles_ = profilesOf(design(), predictors(), frame());
  return profiles_;
}

double Model::greatestLeverage() const {
  if (greatestLeverage_) return *greatestLeverage_;
  double greatest = 0;
  if (offers(Offer::leastSquares)) {
    for (int i = 0; const double leverage : leverages()) {
      const double weight = frame().weightAt(i++);
      if (weight > 0) greatest = std::max(greatest, leverage / weight);
    }
  } else {
    project(estimate(), frame(), Projecting::lengths, [&](int start, const Projected& block) {
      for (int i = 0; i < block.rows(); ++i) {
        if (frame().weightAt(start + i) > 0) greatest = std::max(greatest, block.leverage(i));
      }
    });
  }
  return greatestLeverage_.emplace(greatest);
}

double checkedLevel(double level) {
  if (level > 0 && level < 1) return level;
  refuse("invalidOption", concat({"A confidence level lies between 0 and 1, such as 0.95, and not ",
                                  numberText(level), "."}));
}

}  // namespace regression
