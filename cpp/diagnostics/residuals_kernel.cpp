#include <cmath>

#include "diagnostics/residuals.hpp"
#include "models/offers.hpp"
#include "numeric/moments.hpp"

namespace regression {

std::vector<double> weightedResiduals(const Model& model) {
  if (!model.offers(Offer::leastSquares)) return normalizedResiduals(model);
  std::vector<double> values = model.residuals();
  for (int i = 0; model.frame().weights && i < std::ssize(values); ++i) {
    const double weight = model.frame().weightAt(i);
    values[i] *= weight > 0 ? std::sqrt(weight) : NAN;
  }
  return values;
}

std::vector<double> scaledResiduals(const Model& model) {
  if (!model.offers(Offer::leastSquares)) return normalizedResiduals(model);
  const double sigma = model.estimate().unscaled(model.estimate().sigma);
  std::vector<double> values = weightedResiduals(model);
  for (double& value : values) value /= sigma;
  return values;
}

std::vector<double> standardScores(std::vector<double> values) {
  const double centre = mean(values);
  const double spread = spreadAbout(values, centre);
  for (double& value : values) value = spread > 0 ? (value - centre) / spread : 0;
  return values;
}

}  // namespace regression
