#include "inference/anova.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/distributions.hpp"

namespace regression {
namespace {

/// A term's degrees of freedom and scaled sum of squares.
struct Share {
  int df = 0;
  double sum = 0;
};

/// An orthonormal basis in the space of the effects, grown by modified Gram-Schmidt.
class Subspace {
 public:
  /// A vector is passed over if at most `tolerance` of its length is new.
  Subspace(const Solution& solution, double tolerance)
      : effects_(solution.effects.cast<Extended>()), tolerance_(tolerance) {}

  /// Adds the new direction's squared effect to `share`.
  void extend(VectorOf<Extended> v, Share& share) {
    const double before = sqrt(v.dot(v)).high;
    for (const auto& q : basis_) v -= q.dot(v) * q;
    const Extended length = sqrt(v.dot(v));
    if (length.high <= tolerance_ * before) return;
    v *= Extended(1) / length;
    ++share.df;
    share.sum += std::pow(v.dot(effects_).high, 2);
    basis_.push_back(std::move(v));
  }

 private:
  VectorOf<Extended> effects_;
  double tolerance_;
  std::vector<VectorOf<Extended>> basis_;
};

Share sequentialShare(const Estimate& estimate, int term) {
  Share share;
  for (int j = 0; j < estimate.solution.rank(); ++j) {
    if (estimate.design.columns[estimate.solution.kept[j]].term != term) continue;
    ++share.df;
    share.sum += std::pow(estimate.solution.effects[j], 2);
  }
  return share;
}

/// Every design column in the space of the effects: those of R, and combinations of them.
std::vector<VectorOf<Extended>> columnVectors(const Estimate& estimate) {
  const Solution& solution = estimate.solution;
  std::vector vectors(estimate.design.size(), VectorOf<Extended>(solution.rank()));
  for (int j = 0; j < solution.rank(); ++j) vectors[solution.kept[j]] = solution.factor.col(j);
  for (const auto& [column, combination] : solution.aliases) {
    for (int j = 0; j < combination.size(); ++j)
      vectors[column] += combination[j] * vectors[solution.kept[j]];
  }
  return vectors;
}

/// What a term adds to all the others, leaving out those that contain it if `marginal`. At full
/// rank the rows of R⁻¹ span what the other columns miss, so only the columns left out cost work.
Share adjustedShare(const Estimate& estimate, int term, bool marginal) {
  const Design& design = estimate.design;
  const bool fullRank = estimate.solution.aliases.empty();
  const auto vectors = fullRank ? std::vector<VectorOf<Extended>>() : columnVectors(estimate);
  Subspace subspace(estimate.solution, fullRank ? 0 : 1e-9);
  Share share;
  for (const bool own : {false, true}) {
    share = {};
    for (int k = 0; k < design.size(); ++k) {
      const int other = design.columns[k].term;
      const bool leftOut =
          marginal && other >= 0 && std::ranges::includes(design.terms[other], design.terms[term]);
      if (own != (other == term) || (!own && leftOut != fullRank)) continue;
      subspace.extend(fullRank ? VectorOf<Extended>(estimate.solution.inverse.row(k)) : vectors[k],
                      share);
    }
  }
  return share;
}

Anova tableOf(const Fit& fit, int type) {
  const Estimate& estimate = fit.estimate;
  if (type == 3 && !estimate.solution.aliases.empty()) {
    refuse("aliased",
           "Type 3 tests need every coefficient, and some are aliased. Use type 2, or a simpler "
           "model.");
  }
  Anova anova;
  for (int term = 0; term < std::ssize(estimate.design.terms); ++term) {
    const auto [df, scaled] =
        type == 1 ? sequentialShare(estimate, term) : adjustedShare(estimate, term, type == 2);
    if (df == 0 && type == 1) continue;
    const double sum = df > 0 ? estimate.unscaled(estimate.unscaled(scaled)) : NAN;
    const double f = estimate.isExact() ? NAN : scaled / df / std::pow(estimate.sigma, 2);
    anova.table.push_back({estimate.design.termLabel(term), df, defined(sum), defined(sum / df),
                           defined(f), defined(upperF(f, df, estimate.dfResidual))});
  }
  const double residual = fit.sumsOfSquares.residual;
  anova.table.push_back(
      {"Residuals", estimate.dfResidual, residual, defined(residual / estimate.dfResidual)});
  return anova;
}

}  // namespace

Anova anovaOf(const Model& model, const AnovaQuery& query) {
  if (query.type < 1 || query.type > 3) refuse("invalidOption", "“type” must be 1, 2 or 3.");
  FitOptions options = model.options();
  if (query.type < 3 || options.contrasts == Contrasts::sum || model.design().factors.empty()) {
    return tableOf(model.fit(), query.type);
  }
  options.contrasts = Contrasts::sum;
  options.covariance = Covariance::classical;
  return tableOf(fitModel(model.table(), model.formula(), options).fit(), query.type);
}

}  // namespace regression
