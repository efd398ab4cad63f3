#include "models/row_values.hpp"

namespace regression {
namespace {

/// From the linear predictor less the offset, to the response's own scale.
void restoreScale(const Estimate& estimate, const Frame& frame, RowValues& values) {
  const bool isExact = estimate.isExact();
  if (!frame.offset && !isExact && estimate.link == Link::identity) return;
  for (int i = 0; double& fitted : values.fitted) {
    const bool isMet = isExact && frame.weightAt(i) > 0;
    fitted = isMet ? frame.responseAt(i) : fitted + frame.offsetAt(i);
    if (!isExact) fitted = meanAt(estimate.link, fitted);
    if (isMet || estimate.link != Link::identity)
      values.residuals[i] = frame.responseAt(i) - fitted;
    ++i;
  }
}

}  // namespace

RowValues rowValuesOf(const Estimate& estimate, const Frame& frame, bool withFits,
                      bool withLeverages) {
  const double unit = estimate.unscaled(1);
  const double shift = estimate.solution.shift[estimate.design.size()];
  RowValues values;
  values.fitted.resize(withFits ? frame.rows.size() : 0);
  values.residuals.resize(values.fitted.size());
  values.leverages.resize(withLeverages ? frame.rows.size() : 0);
  const auto take = [&](int start, const Projected& block) {
    for (int i = 0; withFits && i < block.rows(); ++i) {
      values.fitted[start + i] = (block.fitted(i) + shift) * unit;
      values.residuals[start + i] = block.residual(i) * unit;
    }
    for (int i = 0; withLeverages && i < block.rows(); ++i) {
      const double leverage = block.leverage(i) * frame.weightAt(start + i);
      values.leverages[start + i] = isUnitLeverage(leverage) ? 1 : leverage;
    }
  };
  project(estimate, frame, withLeverages ? Projecting::lengths : Projecting::fits, take);
  restoreScale(estimate, frame, values);
  return values;
}

}  // namespace regression
