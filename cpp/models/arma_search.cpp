#include "models/arma_search.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "numeric/dense.hpp"
#include "numeric/order.hpp"

namespace regression {
namespace {

/// Up to this many rows, every start is always tried.
constexpr int shortSeries = 1000;
/// Past this n(p + q)², only the first two ever are.
constexpr double mostWorkForAllStarts = 1e6;

double dot(const std::vector<double>& a, const std::vector<double>& b) {
  return dotProduct(a.data(), b.data(), static_cast<int>(a.size()));
}

/// The update of Broyden, Fletcher, Goldfarb and Shanno to an inverse Hessian.
void learn(Matrix& inverse, const std::vector<double>& step, const std::vector<double>& change) {
  const double along = dot(step, change);
  if (!(along > 0)) return;
  const auto k = static_cast<int>(step.size());
  std::vector<double> image(k);
  for (int j = 0; j < k; ++j) image[j] = dotProduct(&inverse(0, j), change.data(), k);
  const double gain = 1 + dot(change, image) / along;
  for (int j = 0; j < k; ++j) {
    addMultiple(&inverse(0, j), (gain * step[j] - image[j]) / along, step.data(), k);
    addMultiple(&inverse(0, j), -step[j] / along, image.data(), k);
  }
}

/// Quasi-Newton steps with backtracking. Gives the loss where it stops, and whether it is at rest.
/// On a long series the coefficients soon move little, and are then refitted only now and again.
std::pair<double, bool> descend(const ArmaLikelihood& likelihood, ArmaPoint& point) {
  const auto k = static_cast<int>(point.size());
  std::vector<double> errors;
  std::vector<double> nextSlope;
  const auto lossAt = [&](const ArmaPoint& trial, bool refits, double ceiling) -> double {
    if (refits) {
      const auto value = likelihood.at(trial);
      if (!(value.loss < ceiling)) return INFINITY;
      errors = likelihood.errorsAfter(value.change);
    }
    return likelihood.lossOf(trial, errors, &nextSlope, ceiling);
  };
  double loss = lossAt(point, true, INFINITY);
  if (std::isinf(loss)) return {loss, true};
  const auto stop = [&](bool isAtRest) {
    const double refitted = likelihood.at(point).loss;
    return std::pair(refitted, isAtRest && refitted > loss - 1e-4);
  };
  std::vector<double> slope = nextSlope;
  Matrix inverse = Matrix::Zero(k, k);
  for (int j = 0; j < k; ++j) inverse(j, j) = 1.0 / likelihood.length();
  for (int round = 0; round < 30 + 10 * k; ++round) {
    std::vector<double> step(k);
    for (int j = 0; j < k; ++j) step[j] = -dotProduct(&inverse(0, j), slope.data(), k);
    if (!(dot(step, slope) < -1e-9)) return stop(true);
    const bool refits = likelihood.length() <= shortSeries || round < 3 || round % 8 == 0;
    for (double share = std::min(1.0, 1 / std::sqrt(dot(step, step)));; share = 0.3) {
      for (double& part : step) part *= share;
      if (dot(step, slope) > -1e-10) return stop(true);
      ArmaPoint next = point;
      addMultiple(next.data(), 1, step.data(), k);
      const double there = lossAt(next, refits, loss + 1e-4 * dot(step, slope));
      if (std::isinf(there)) continue;
      point = std::move(next);
      loss = there;
      break;
    }
    std::vector<double> change = nextSlope;
    addMultiple(change.data(), -1, std::exchange(slope, nextSlope).data(), k);
    learn(inverse, step, change);
  }
  return stop(false);
}

/// The moving average is left free, since a maximum often lies right on the unit circle. Outside
/// the circle it has a mirror image of the same likelihood, from which the search goes on.
double climb(const ArmaLikelihood& likelihood, ArmaPoint& point) {
  for (int round = 1;; ++round) {
    const auto [loss, isAtRest] = descend(likelihood, point);
    const bool isMirrored = makeInvertible(std::span(point).subspan(likelihood.p()));
    if ((isAtRest && !isMirrored) || round == 3) return loss;
  }
}

/// The autoregression of Burg (1968) for the least-squares residuals, with no moving average.
ArmaPoint autoregressiveStart(const ArmaLikelihood& likelihood) {
  std::vector<double> forward = likelihood.errorsAfter(Vector::Zero(likelihood.rank()));
  std::vector<double> backward = forward;
  ArmaPoint point(likelihood.p() + likelihood.q());
  for (int j = 0; j < likelihood.p(); ++j) {
    forward.erase(forward.begin());
    backward.pop_back();
    const double partial =
        2 * dot(forward, backward) / (dot(forward, forward) + dot(backward, backward));
    const std::vector<double> before = forward;
    const auto count = static_cast<int>(before.size());
    addMultiple(forward.data(), -partial, backward.data(), count);
    addMultiple(backward.data(), -partial, before.data(), count);
    point[j] = std::atanh(std::clamp(partial, -0.9999, 0.9999));
  }
  return point;
}

/// Rival maxima lie where a root of the moving average is near the unit circle, and often nearly
/// cancels one of the autoregression. These starts put such roots at several angles.
std::vector<ArmaPoint> furtherStarts(const ArmaPoint& first, int p, int q) {
  std::vector<ArmaPoint> starts;
  for (const double root : {0.9, -0.9}) {
    if (q == 0) break;
    starts.push_back(first);
    starts.back()[p] = -root;
    if (p == 0) continue;
    starts.emplace_back(p + q);
    starts.back()[0] = std::atanh(root);
    starts.back()[p] = -root;
  }
  constexpr double radius = 0.9;
  for (int sixths = 1; sixths < 6 && p > 1 && q > 1; ++sixths) {
    const double sum = 2 * radius * std::cos(sixths * std::numbers::pi / 6);
    ArmaPoint& start = starts.emplace_back(p + q);
    start[0] = std::atanh(sum / (1 + radius * radius));
    start[1] = std::atanh(-radius * radius);
    start[p] = -sum;
    start[p + 1] = radius * radius;
  }
  return starts;
}

/// The maximum of a lower order is a point of this one too.
std::vector<ArmaPoint> lowerStarts(const ArmaLikelihood& likelihood) {
  const int p = likelihood.p();
  auto lower = highestPeak(likelihood.withOrder(p - 1, likelihood.q() - 1));
  if (!lower) return {};
  lower->point.insert(lower->point.begin() + p - 1, 0);
  lower->point.push_back(0);
  return {lower->point};
}

/// A long series has rival maxima only where it can hardly tell the parameters apart.
bool isSharp(const ArmaPeak& peak, int n) {
  for (int j = 0; j < peak.covariance.rows(); ++j) {
    if (peak.covariance(j, j) * n > 25) return false;
  }
  return true;
}

}  // namespace

bool isAtEdge(const ArmaPoint& point, int p) {
  return nearestRoot(std::span(point).subspan(p), 1) < 1.001;
}

std::optional<ArmaPeak> highestPeak(const ArmaLikelihood& likelihood) {
  const int n = likelihood.length();
  const int p = likelihood.p();
  const int q = likelihood.q();
  const int k = p + q;
  std::optional<ArmaPeak> best;
  bool shunsEdge = false;
  double edgeLoss = INFINITY;
  const auto climbFrom = [&](std::vector<ArmaPoint> points) {
    std::vector<double> losses;
    losses.reserve(points.size());
    for (ArmaPoint& point : points) losses.push_back(climb(likelihood, point));
    for (const int i : orderOf(losses)) {
      if (std::isinf(losses[i]) || (best && losses[i] > best->value.loss - 1e-4)) return;
      if (shunsEdge && isAtEdge(points[i], p)) {
        edgeLoss = std::min(edgeLoss, losses[i]);
        continue;
      }
      auto peak = peakNear(likelihood, points[i]);
      if (peak && (!best || peak->value.loss < best->value.loss)) best = std::move(peak);
    }
  };
  const ArmaPoint first = autoregressiveStart(likelihood);
  const auto isSettled = [&] { return best && n > shortSeries && isSharp(*best, n); };
  climbFrom({first});
  if (p > 0 && (q > 0 ? k > 2 || !isSettled() : n <= shortSeries)) {
    climbFrom({ArmaPoint(k)});
  }
  shunsEdge = best && !isAtEdge(best->point, p);
  if (!isSettled() && 1.0 * n * k * k <= mostWorkForAllStarts) {
    climbFrom(furtherStarts(first, p, q));
  }
  if (p > 1 && q > 1 && k > 4 && k <= 10 && n <= shortSeries) climbFrom(lowerStarts(likelihood));
  if (best) best->isHigherAtEdge = edgeLoss < best->value.loss;
  return best;
}

}  // namespace regression
