#include "inference/moment_fit.hpp"

#include <cmath>
#include <numbers>

#include "inference/best_linear_predictor.hpp"
#include "inference/ellipse.hpp"
#include "inference/normal.hpp"
#include "messages/refusal.hpp"
#include "messages/wording.hpp"
#include "models/criteria.hpp"
#include "numeric/distributions.hpp"

namespace regression {
namespace {

std::string nameOf(const SummaryStatistics& statistics, int k) {
  return k < std::ssize(statistics.names) ? statistics.names[k] : "x" + std::to_string(k + 1);
}

Matrix covarianceFrom(const SummaryStatistics& statistics) {
  const Vector& sd = statistics.sd;
  Matrix covariance = statistics.correlation;
  if ((statistics.covariance.size() > 0) == (sd.size() + covariance.size() > 0)) {
    refuse("invalidOption", "Give either “covariance”, or “sd” with “correlation”.");
  }
  if (statistics.covariance.size() > 0) return statistics.covariance;
  if (covariance.rows() != sd.size() || covariance.cols() != sd.size()) {
    refuse("invalidOption",
           "The correlations need a row and a column for each standard deviation.");
  }
  for (int j = 0; j < sd.size(); ++j) {
    if (!(sd[j] > 0)) {
      refuse("invalidData", concat({"The standard deviation of ", inQuotes(nameOf(statistics, j)),
                                    " must be above 0."}));
    }
    for (int i = 0; i < sd.size(); ++i) {
      if (i == j ? covariance(i, j) != 1 : !(std::abs(covariance(i, j)) < 1)) {
        refuse("invalidData",
               "A correlation must lie strictly between −1 and 1, and that of a variable with "
               "itself must be 1.");
      }
      covariance(i, j) *= sd[i] * sd[j];
    }
  }
  return covariance;
}

/// `covariance` is that of the flat axis's variable and the response.
MomentPicture pictureOf(const Vector& centre, const Matrix& covariance) {
  MomentPicture picture{centre[0]};
  for (const double radius : {1, 2}) {
    const Ellipse ellipse = ellipseOf(centre, covariance, radius);
    picture.x.append_range(ellipse.x);
    picture.y.append_range(ellipse.y);
    picture.x.push_back(NAN);
    picture.y.push_back(NAN);
  }
  for (const double z : {-2.6, 2.6}) {
    const double step = z * std::sqrt(covariance(0, 0));
    picture.line.push_back(centre[0] + step);
    picture.line.push_back(centre[1] + step * covariance(0, 1) / covariance(0, 0));
  }
  return picture;
}

Summary summaryOf(const MomentFit& fit, int n, int p) {
  const int df = n - p - 1;
  if (df < 1) {
    refuse("invalidData", concat({"With ", counted(p, "predictor"), ", n must be at least ",
                                  std::to_string(p + 2), "."}));
  }
  const double residualSum = (n - 1) * fit.errorVariance;
  const double f = fit.rSquared / (1 - fit.rSquared) * df / p;
  const double logLik = -0.5 * n * (std::log(2 * std::numbers::pi * residualSum / n) + 1);
  Summary summary{.n = n,
                  .dfModel = p,
                  .dfResidual = df,
                  .sigma = std::sqrt(residualSum / df),
                  .rSquared = fit.rSquared,
                  .adjRSquared = 1 - (1 - fit.rSquared) * (n - 1) / df,
                  .fStatistic = f,
                  .fPValue = upperF(f, p, df)};
  setCriteria(summary, logLik, n, p + 2);
  return summary;
}

/// A combination of the intercept at the means and the slopes has the variance
/// s² (c²/n + dᵀS⁻¹d / (n − 1)), where S is the covariance of the predictors.
void addErrors(MomentFit& fit, const Summary& summary, const Normal& predictors,
               const Vector& deviation, double level) {
  const Solution root = checkedMoments(predictors.mean, predictors.covariance);
  const double sigma = summary.sigma.value_or(NAN);
  const double t = criticalT(checkedLevel(level), summary.dfResidual);
  const auto errorOf = [&](double c, const Vector& d) {
    return sigma * std::sqrt(c / summary.n + squaredDistance(root, d) / (summary.n - 1));
  };
  for (int k = -1; auto& row : fit.coefficients) {
    Vector d = predictors.mean;
    for (int j = 0; k >= 0 && j < d.size(); ++j) d[j] = j == k ? 1 : 0;
    const double b = row.estimate.value_or(NAN);
    const double error = errorOf(k++ < 0 ? 1 : 0, d);
    row = {
        row.term,     b, error, b / error, twoSidedT(b / error, summary.dfResidual), b - t * error,
        b + t * error};
  }
  const double y = fit.prediction.estimate.value_or(NAN);
  const double error = errorOf(1, deviation);
  const double reach = t * std::hypot(error, sigma);
  fit.prediction = {y, error, y - t * error, y + t * error, y - reach, y + reach};
}

}  // namespace

MomentFit fitMoments(const SummaryStatistics& statistics) {
  const Vector& mean = statistics.mean;
  const Matrix covariance = covarianceFrom(statistics);
  const LinearPredictor best = bestLinearPredictor({mean, covariance, {statistics.response}});
  const int y = statistics.response - 1;
  const int p = static_cast<int>(mean.size()) - 1;
  if (statistics.at.size() > 0 && statistics.at.size() != p) {
    refuse("invalidOption", "A prediction needs one value of each predictor.");
  }
  const double r = best.multipleCorrelation[0];
  MomentFit fit{.coefficients = {{"(Intercept)", best.intercept[0]}},
                .multipleCorrelation = r,
                .rSquared = r * r,
                .errorVariance = best.errorCovariance(0, 0),
                .errorSd = std::sqrt(best.errorCovariance(0, 0))};
  std::vector<int> x;
  Vector deviation(p);
  double predicted = mean[y];
  for (int j = 0; j < p; ++j) {
    const int k = j < y ? j : j + 1;
    x.push_back(k + 1);
    fit.coefficients.push_back({nameOf(statistics, k), best.slopes(0, j)});
    deviation[j] = statistics.at.size() > 0 ? statistics.at[j] - mean[k] : 0;
    predicted += best.slopes(0, j) * deviation[j];
  }
  fit.prediction.estimate = predicted;

  Matrix axes = Matrix::Zero(2, p + 1);
  Vector shift = Vector::Zero(2);
  axes(1, y) = 1;
  for (int j = 0; j < p; ++j) axes(0, x[j] - 1) = p == 1 ? 1 : best.slopes(0, j);
  if (p > 1) shift[0] = best.intercept[0];
  const Normal drawn = normalLinear({mean, covariance, axes, shift});
  fit.picture = pictureOf(drawn.mean, drawn.covariance);

  if (!statistics.n) return fit;
  const Summary summary = summaryOf(fit, *statistics.n, p);
  addErrors(fit, summary, normalMarginal({mean, covariance, x}), deviation, statistics.level);
  fit.summary = summary;
  return fit;
}

}  // namespace regression
