#include "numeric/check_loss.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>
#include <vector>

#include "numeric/dense.hpp"
#include "numeric/order.hpp"
#include "numeric/random.hpp"

namespace regression {
namespace {

constexpr double levelSlope = 1e-9;

/// The residuals of a fit near the answer, by reweighting, which saves most of the simplex's steps.
Vector nearResiduals(const RobustProblem& problem, double tau, double spread) {
  constexpr int mostSteps = 20;
  const int n = problem.response.size();
  Vector residuals = problem.residualsOf(transposeTimes(problem.design, problem.response));
  Vector weights(n);
  Vector weighted(n);
  double loss = checkLoss(residuals, tau);
  for (int step = 0; step < mostSteps; ++step) {
    const Vector pulls = pullsOf(residuals, tau);
    for (int i = 0; const double e : spanOf(residuals)) {
      weights[i] = std::abs(pulls[i]) / (std::abs(e) + 1e-3 * spread);
      weighted[i] = e * weights[i];
      ++i;
    }
    const auto triangle = Triangle::ofCrossProducts(weightedCrossProducts(problem.design, weights));
    const Vector moves =
        times(problem.design, triangle.solve(transposeTimes(problem.design, weighted)));
    // Such steps fall far short, so each is repeated, doubling, while the loss falls.
    const double before = loss;
    for (double size = 1;; size *= 2) {
      addMultiple(residuals.data(), -size, moves.data(), n);
      const double next = checkLoss(residuals, tau);
      if (!(next < loss)) {
        addMultiple(residuals.data(), size, moves.data(), n);
        break;
      }
      loss = next;
    }
    // The fit is within a standard error or so.
    if (before - loss <= 0.1 * spread * problem.design.cols() * tau * (1 - tau)) break;
  }
  return residuals;
}

/// A size for the residuals that neither outliers nor an exact fit can make absurd.
double spreadOf(const RobustProblem& problem) {
  double spread = medianScale(problem.response);
  if (spread == 0) spread = checkLoss(problem.response, 0.5) / problem.response.size();
  if (spread == 0) return 1;
  const Vector residuals = problem.residualsOf(transposeTimes(problem.design, problem.response));
  return std::clamp(medianScale(residuals), 1e-4 * spread, spread);
}

class Simplex {
 public:
  /// `outside` is the pull of rows that are left out, and taken to stay on their sides.
  Simplex(const Matrix& design, Vector residuals, double tau, const Vector& outside)
      : design_(design),
        tau_(tau),
        residuals_(std::move(residuals)),
        pulls_(pullsOf(residuals_, tau)),
        edges_(Matrix::Identity(design.cols(), design.cols())),
        basis_(design.cols(), -1) {
    gradient_ = transposeTimes(design, pulls_);
    gradient_ += outside;
  }

  /// An edge lets go of one row of the basis, and raises the fit there or lowers it.
  struct Edge {
    int place = 0;
    double sign = 1;
    double slope = 0;  ///< of the loss
  };

  /// The first place that has no row yet, or else the steepest edge.
  [[nodiscard]] Edge bestEdge() const {
    const Vector gains = transposeTimes(edges_, gradient_);
    Edge best;
    double steepest = INFINITY;
    for (int k = 0; k < gains.size(); ++k) {
      if (basis_[k] < 0) return {k, gains[k] < 0 ? -1.0 : 1.0, -std::abs(gains[k])};
      const double raising = 1 - tau_ - gains[k];
      const double lowering = tau_ + gains[k];
      const Edge edge = raising < lowering ? Edge{k, 1, raising} : Edge{k, -1, lowering};
      const double steepness =
          edge.slope < -levelSlope ? edge.slope / edges_.col(k).norm() : edge.slope + levelSlope;
      if (steepness < steepest) best = edge;
      steepest = std::min(steepest, steepness);
    }
    return best;
  }

  [[nodiscard]] bool leadsOn(const Edge& edge) const {
    return basis_[edge.place] < 0 || edge.slope < -levelSlope;
  }

  /// False if no row stops the move, which only rounding or rows left out can bring about.
  bool follow(const Edge& edge) {
    const Vector rises = times(design_, edge.sign * edges_.col(edge.place));
    const std::vector<int> crossed = rowsCrossed(rises, edge.slope);
    if (crossed.empty()) return false;
    const int entering = crossed.back();
    residuals_ -= residuals_[entering] / rises[entering] * rises;
    for (const int i : crossed) setPull(i, i == entering ? 0 : 2 * tau_ - 1 - pulls_[i]);
    const int leaving = std::exchange(basis_[edge.place], entering);
    if (leaving >= 0) setPull(leaving, edge.sign > 0 ? tau_ - 1 : tau_);

    const Vector shares = transposeTimes(edges_, design_.row(entering));
    const Vector pivot = edges_.col(edge.place) / shares[edge.place];
    for (int k = 0; k < shares.size(); ++k) edges_.col(k) -= shares[k] * pivot;
    edges_.col(edge.place) = pivot;
    return true;
  }

  /// The fit through the rows of the basis. Each round corrects the rounding of the one before.
  [[nodiscard]] Vector effectsFor(const Vector& response) const {
    Vector effects = Vector::Zero(edges_.cols());
    for (int round = 0; round < 3; ++round) {
      Vector misses(effects.size());
      for (int k = 0; const int i : basis_) {
        misses[k++] = response[i] - Vector(design_.row(i)).dot(effects);
      }
      effects += times(edges_, misses);
    }
    return effects;
  }

 private:
  void setPull(int i, double pull) {
    gradient_ += (pull - pulls_[i]) * Vector(design_.row(i));
    pulls_[i] = pull;
  }

  /// In order, up to the one at which the loss stops falling.
  [[nodiscard]] std::vector<int> rowsCrossed(const Vector& rises, double slope) const {
    const double least = 1e-12 * lengthOf(spanOf(rises));
    std::vector<double> nearness(rises.size(), NAN);
    for (int i = 0; i < rises.size(); ++i) {
      if (pulls_[i] * rises[i] > 0 && std::abs(rises[i]) > least) {
        nearness[i] = std::abs(rises[i] / residuals_[i]);
      }
    }
    // Few rows are crossed as a rule, so only the nearest are sorted at first.
    for (const bool all : {false, true}) {
      std::vector<int> rows = all ? orderOf(nearness) : farthestOf(nearness, 256);
      if (all) std::ranges::reverse(rows);
      double left = slope;
      for (std::size_t k = 0; k < rows.size(); ++k) {
        left += std::abs(rises[rows[k]]);
        if (left < 0) continue;
        rows.resize(k + 1);
        return rows;
      }
    }
    return {};
  }

  const Matrix& design_;
  double tau_;
  Vector residuals_;
  Vector pulls_;  ///< τ above the fit, τ − 1 below it, and 0 in the basis
  Vector gradient_;
  Matrix edges_;  ///< the inverse of the basis's rows
  std::vector<int> basis_;
};

/// The best fit if only these rows may cross it. It has converged if no other does.
Vertex vertexAmong(const RobustProblem& problem, const std::vector<int>& rows, double tau,
                   const Vector& residuals) {
  const int count = static_cast<int>(rows.size());
  const int p = problem.design.cols();
  RobustProblem part{Matrix(count, p), Vector(count)};
  Vector own(count);
  Vector pulls = pullsOf(residuals, tau);
  for (int at = 0; const int i : rows) {
    for (int k = 0; k < p; ++k) part.design(at, k) = problem.design(i, k);
    part.response[at] = problem.response[i];
    own[at++] = residuals[i];
    pulls[i] = 0;
  }
  Simplex simplex(part.design, own, tau, transposeTimes(problem.design, pulls));
  for (int step = 0; step < 1000 + 100 * p; ++step) {
    const Simplex::Edge edge = simplex.bestEdge();
    if (!simplex.leadsOn(edge)) {
      const Vector moves = times(problem.design, simplex.effectsFor(own));
      bool holds = true;
      for (int i = 0; i < pulls.size(); ++i) holds &= pulls[i] * (residuals[i] - moves[i]) >= 0;
      return {simplex.effectsFor(part.response), holds, edge.slope > levelSlope};
    }
    if (!simplex.follow(edge)) break;
  }
  return {};
}

}  // namespace

Vertex leastCheckLoss(const RobustProblem& problem, double tau) {
  const double spread = spreadOf(problem);
  // A slight jitter parts the ties that could stall the simplex. It only picks the rows: the fit
  // through them uses the true responses.
  Vector residuals = nearResiduals(problem, tau, spread);
  Random random(1);
  for (double& residual : residuals) residual += 1e-9 * spread * (random.uniform() - 0.5);

  // Only rows near that fit, for their leverage, are likely to cross. Portnoy and Koenker (1997).
  const int n = residuals.size();
  std::vector<double> nearness(n);
  for (int k = 0; k < problem.design.cols(); ++k) {
    const double* column = &problem.design(0, k);
    for (int i = 0; i < n; ++i) nearness[i] += column[i] * column[i];
  }
  for (int i = 0; i < n; ++i)
    nearness[i] = std::sqrt(nearness[i]) / (std::abs(residuals[i]) + 1e-300);
  for (int count = 1000 + static_cast<int>(3 * std::sqrt(1.0 * n * problem.design.cols()));;
       count *= 4) {
    std::vector<int> rows(n);
    std::ranges::copy(std::views::iota(0, n), rows.begin());
    if (2 * count < n) rows = farthestOf(nearness, count);
    Vertex vertex = vertexAmong(problem, rows, tau, residuals);
    if (vertex.converged || 2 * count >= n) return vertex;
  }
}

}  // namespace regression
