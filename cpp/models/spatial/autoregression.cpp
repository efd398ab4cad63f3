#include "models/spatial/autoregression.hpp"

#include <cmath>
#include <numbers>
#include <utility>

#include "messages/wording.hpp"
#include "models/criteria.hpp"
#include "models/least_squares.hpp"
#include "models/offers.hpp"
#include "models/orthonormal.hpp"
#include "models/spatial/places.hpp"
#include "models/statistics.hpp"
#include "models/unwhitened.hpp"
#include "numeric/dense.hpp"
#include "numeric/distributions.hpp"
#include "numeric/line_search.hpp"
#include "numeric/spatial_filter.hpp"

namespace regression {
namespace {

constexpr int mostSpatialRows = 100'000;
/// Multiplications in one factorisation, of which a fit makes about a dozen.
constexpr double mostCost = 1e9;
constexpr double highestRho = 0.9999;

struct Spillover : Particulars {
  double meanDiagonal = 1;  ///< of (I − ρW)⁻¹
};

/// Least squares of the filtered response on the design, which is filtered too in an error model.
class Filtered {
 public:
  Filtered(const Orthonormal& data, const Neighbours& neighbours, bool isLag)
      : own_(data.design.rows(), data.design.cols() + 1) {
    own_ << data.design, data.response;
    lagged_ = neighbours.lagged(own_);
    if (isLag) lagged_.leftCols(rank()).setZero();
    const Matrix mixed = transposeProduct(own_, lagged_);
    products_ = {transposeProduct(own_, own_), mixed + mixed.transpose(),
                 transposeProduct(lagged_, lagged_)};
  }

  [[nodiscard]] int rank() const { return static_cast<int>(own_.cols()) - 1; }
  [[nodiscard]] Triangle at(double rho) const {
    return Triangle::ofCrossProducts(products_[0] - rho * products_[1] + rho * rho * products_[2]);
  }
  /// The innovations ε, and minus their derivative in ρ.
  [[nodiscard]] std::pair<Vector, Vector> innovations(double rho) const {
    Vector weights(rank() + 1);
    weights << -at(rho).regression(), 1;
    Vector slope = times(lagged_, weights);
    return {times(own_, weights) - rho * slope, std::move(slope)};
  }

 private:
  Matrix own_;
  Matrix lagged_;
  std::array<Matrix, 3> products_;
};

/// Where the likelihood is level, between 0 and one end of (−1, 1). Infinite if it rises all the
/// way.
double levelRho(const Filtered& filtered, SpatialFilter& filter) {
  std::array<std::pair<double, double>, 2> ends;  // Each ρ and its slope, which cost a factor.
  const auto slopeAt = [&](double rho) {
    const auto [e, lagged] = filtered.innovations(rho);
    const double slope =
        e.dot(lagged) / e.squaredNorm() + (rho == 0 ? 0 : filter.slope(rho) / e.size());
    return std::abs(slope) < 1e-10 ? 0
                                   : slope;  // Which is within its rounding, and ends the search.
  };
  ends[1] = {0, slopeAt(0)};
  for (const double size : {0.5, 0.8, 0.95, highestRho}) {
    ends[0] = ends[1];
    const double rho = ends[0].second < 0 ? -std::min(size, 0.99) : size;
    ends[1] = {rho, slopeAt(rho)};
    if (ends[0].second * ends[1].second > 0) continue;
    const auto remembered = [&](double at) {
      return at == rho ? ends[1].second : at == ends[0].first ? ends[0].second : slopeAt(at);
    };
    return root(remembered, std::min(rho, ends[0].first), std::max(rho, ends[0].first));
  }
  return std::copysign(INFINITY, ends[1].first);
}

double bestRho(const Filtered& filtered, SpatialFilter& filter) {
  const auto loss = [&](double rho) {
    const Vector e = filtered.innovations(rho).first;
    return static_cast<double>(e.size()) * std::log(e.norm()) - filter.logDeterminant(rho);
  };
  double rho = levelRho(filtered, filter);
  // W's least eigenvalue is seldom −1, so ρ can go on below that until I − ρW is singular.
  if (rho < -1) rho = minimiser(loss, -1, -0.95, 26);
  if (rho < -0.999) {
    while (rho > -100 && loss(1.02 * rho) < loss(rho)) rho *= 1.02;
    rho = minimiser(loss, 1.02 * rho, rho / 1.02, 26);
  }
  if (std::isnan(rho) || rho >= highestRho || rho <= -100) {
    refuse("notConverged",
           "The likelihood keeps rising to the edge of what the spatial parameter can be, so there "
           "is no estimate. Add the coordinates as predictors, to take out a trend, or change the "
           "neighbours.");
  }
  return rho;
}

/// The coefficients of the fit Q × `effects`, and then ρ. `joint` is the covariance of both.
Parameters parametersOf(const Estimate& estimate, const Vector& effects, double rho,
                        const Matrix& joint, const char* name) {
  auto [all, jacobian] =
      unwhitened(estimate.design, estimate.solution, effects - estimate.solution.effects, 0, 1);
  all.terms.emplace_back(name);
  all.estimates[estimate.design.size()] = rho;
  all.covariance = congruent(jacobian, joint);
  return all;
}

/// Takes the place of least squares' summary, against which it tests the spatial parameter.
void summarise(Fit& fit, double logDeterminant) {
  const Estimate& estimate = fit.estimate;
  const double n = estimate.n;
  const double sigma = estimate.unscaled(estimate.sigma);
  const double logLik =
      logDeterminant - n * (std::log(2 * std::numbers::pi) / 2 + std::log(sigma) + 0.5);
  const double ratio = std::max(2 * (logLik - *fit.summary.logLik), 0.0);
  fit.statistics = {{StatisticKey::lrStatistic, ratio},
                    {StatisticKey::lrPValue, upperChiSquare(ratio, 1)}};
  fit.summary = {.n = estimate.n,
                 .dfModel = fit.summary.dfModel,
                 .dfResidual = estimate.dfResidual,
                 .sigma = sigma,
                 .uncentred = fit.summary.uncentred};
  setCriteria(fit.summary, logLik, n, estimate.solution.rank() + 2);
}

void checkSample(const Sample& sample) {
  if (sample.frame.offset) refuse("invalidOption", "A spatial model takes no offset.");
  if (sample.frame.rows.size() > mostSpatialRows) {
    refuse("limit",
           concat({"A spatial model takes at most ", counted(mostSpatialRows, "row"), "."}));
  }
}

}  // namespace

Model spatialModel(const Table& table, const std::string& formula, const FitOptions& options) {
  const bool isLag = options.method == Method::spatialLag;
  Sample sample =
      sampleOf(table, formula,
               {.contrasts = options.contrasts, .alsoComplete = coordinateColumns(table, options)});
  checkSample(sample);
  const Frame& frame = sample.frame;
  const Neighbours neighbours = placesOf(table, frame.rows, options).neighbours;
  Fit fit = fitLeastSquares(std::move(sample.design), frame, {.level = options.level});
  Estimate& estimate = fit.estimate;
  if (estimate.isExact() || estimate.dfResidual < 2) {
    refuse("perfectFit",
           "The predictors leave no scatter for the neighbours to account for. Add rows, or remove "
           "a predictor.");
  }
  SpatialFilter filter(neighbours, mostCost);
  if (!filter.isAffordable()) {
    refuse("limit",
           concat({counted(estimate.n, "row"), " with ", counted(neighbours.k(), "neighbour"),
                   " each are past the limit of a spatial model. Use fewer of either."}));
  }

  const Orthonormal data = orthonormalOf(estimate, frame);
  const Filtered filtered(data, neighbours, isLag);
  const double rho = bestRho(filtered, filter);
  const Triangle triangle = filtered.at(rho);
  const int rank = filtered.rank();
  const double n = estimate.n;
  Vector effects = triangle.regression();
  const auto [innovations, laggedResponse] = filtered.innovations(rho);
  const double variance = innovations.squaredNorm() / n;
  const FilterTraces traces = filter.traces(rho);

  // With σ² set aside, the expected information of ρ. In a lag model ρ also moves the mean, along
  // W(I − ρW)⁻¹Xb, and `moves` is the part of that which the coefficients can take up.
  double information = traces.squared + traces.crossed - 2 * traces.plain * traces.plain / n;
  Vector moves = Vector::Zero(rank);
  const Vector trend = times(data.design, effects);
  if (isLag) {
    const Vector along = neighbours.lagged(filter.solve(rho, trend));
    moves = transposeTimes(data.design, along);
    information += (along - times(data.design, moves)).squaredNorm() / variance;
  }
  const auto jointOf = [&](const Vector& shifts) {
    Vector direction(rank + 1);
    direction << -shifts, 1;
    Matrix joint = direction.lazyProduct(direction.transpose()) / information;
    joint.topLeftCorner(rank, rank) += variance * triangle.inverse(rank);
    return joint;
  };
  // The effects of a constant 1 added to the response.
  const Vector constant = transposeTimes(data.design, Vector::Ones(estimate.n));
  const double shift = isLag ? estimate.solution.shift[estimate.design.size()] : 0;
  estimate.parameters = parametersOf(estimate, effects - rho * shift * constant, rho,
                                     jointOf(moves + shift * constant), isLag ? "rho" : "lambda");
  const double held = isLag && estimate.design.intercept ? laggedResponse.mean() : 0;
  adoptEffects(estimate, effects + rho * held * constant,
               jointOf(moves - held * constant).topLeftCorner(rank, rank));
  estimate.sigma = std::sqrt(variance);
  estimate.dfTests = INFINITY;
  estimate.hasValueIntervals = false;
  --estimate.dfResidual;

  for (int i = 0; i < estimate.n; ++i) {
    const double residual = estimate.unscaled(isLag ? innovations[i] : data.response[i] - trend[i]);
    fit.rows.residuals.push_back(residual);
    fit.rows.fitted.push_back(frame.responseAt(i) - residual);
    fit.rows.normalized.push_back(innovations[i] / estimate.sigma);
  }
  summarise(fit, traces.logDeterminant);
  fit.offers = {Offer::rows,  Offer::coefficients, Offer::covariance,
                Offer::bands, Offer::places,       isLag ? Offer::impacts : Offer::linear};
  if (isLag) {
    auto spillover = std::make_shared<Spillover>();
    spillover->meanDiagonal = 1 + rho * traces.plain / n;
    fit.particulars = std::move(spillover);
  }
  return {std::move(fit), std::move(sample), table, options};
}

std::vector<Impact> impactsOf(const Model& model) {
  const double meanDiagonal = model.particulars<Spillover>().meanDiagonal;
  const Parameters& all = *model.estimate().parameters;
  const int size = model.design().size();
  std::vector<Impact> impacts;
  for (int k = model.design().intercept ? 1 : 0; k < size; ++k) {
    const double direct = all.estimates[k] * meanDiagonal;
    const double total = all.estimates[k] / (1 - all.estimates[size]);
    impacts.push_back({all.terms[k], defined(direct), defined(total - direct), defined(total)});
  }
  return impacts;
}

}  // namespace regression
