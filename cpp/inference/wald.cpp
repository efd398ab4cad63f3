#include "inference/wald.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "messages/wording.hpp"
#include "numeric/distributions.hpp"
#include "numeric/extended_loops.hpp"
#include "numeric/positive_definite.hpp"

namespace regression {

std::vector<VectorOf<Extended>> columnVectors(const Estimate& estimate) {
  const Solution& solution = estimate.solution;
  std::vector vectors(estimate.design.size(), VectorOf<Extended>(solution.rank()));
  for (int j = 0; j < solution.rank(); ++j) vectors[solution.kept[j]] = solution.factor.col(j);
  for (const auto& [column, combination] : solution.aliases) {
    for (int j = 0; j < combination.size(); ++j)
      addMultiple(vectors[column].data(), combination[j], &solution.factor(0, j), j + 1);
  }
  return vectors;
}

double Restriction::sumOfSquares() const {
  double sum = 0;
  for (const double gap : gaps) sum += gap * gap;
  return sum;
}

void Subspace::extend(VectorOf<Extended> v, Extended gap, Restriction& restriction) {
  const auto size = static_cast<int>(v.size());
  const double before = sqrt(dotProduct(v.data(), v.data(), size)).high;
  for (std::size_t j = 0; j < basis_.size(); ++j) {
    const Extended overlap = dotProduct(basis_[j].data(), v.data(), size);
    addMultiple(v.data(), -overlap, basis_[j].data(), size);
    gap -= overlap * gaps_[j];
  }
  const Extended length = sqrt(dotProduct(v.data(), v.data(), size));
  if (length.high <= tolerance_ * before) return;
  v *= Extended(1) / length;
  restriction.directions.emplace_back(v.cast<double>());
  restriction.gaps.push_back(gaps_.emplace_back(gap / length).high);
  basis_.push_back(std::move(v));
}

// At full rank the rows of R⁻¹ span what the other columns miss, so kept columns cost no work.
TermRestrictions restrictionsOf(const Estimate& estimate, const std::vector<TermRole>& roles) {
  const Solution& solution = estimate.solution;
  const bool fullRank = solution.aliases.empty();
  const auto vectors = fullRank ? std::vector<VectorOf<Extended>>() : columnVectors(estimate);
  const VectorOf<Extended> effects = solution.effects.cast<Extended>();
  Subspace subspace(fullRank ? 0 : 1e-9);
  const auto take = [&](TermRole role) {
    Restriction restriction;
    for (int k = 0; k < estimate.design.size(); ++k) {
      const int term = estimate.design.columns[k].term;
      if ((term < 0 ? TermRole::kept : roles[term]) != role) continue;
      const auto v = fullRank ? VectorOf<Extended>(solution.inverse.row(k)) : vectors[k];
      subspace.extend(v, dotProduct(v.data(), effects.data(), solution.rank()), restriction);
    }
    return restriction;
  };
  Restriction first = take(fullRank ? TermRole::absent : TermRole::kept);
  Restriction tested = take(TermRole::tested);
  return {std::move(tested), fullRank ? std::move(first) : take(TermRole::absent)};
}

std::vector<std::string> termLabelsOf(const Design& design) {
  std::vector<std::string> labels(design.terms.size());
  for (int term = 0; term < std::ssize(labels); ++term) labels[term] = design.termLabel(term);
  return labels;
}

std::vector<TermRole> rolesWithout(const Design& design, const std::vector<std::string>& labels) {
  const auto known = termLabelsOf(design);
  std::vector roles(known.size(), TermRole::kept);
  for (const auto& label : labels) {
    const auto found = std::ranges::find(known, label);
    if (found == known.end()) {
      refuse("unknownTerm", concat({inQuotes(label), " is not a term of this model, which has ",
                                    known.empty() ? "none" : listedInQuotes(known), "."}));
    }
    roles[found - known.begin()] = TermRole::tested;
  }
  return roles;
}

Restriction withoutTerms(const Estimate& estimate, const std::vector<std::string>& labels) {
  return restrictionsOf(estimate, rolesWithout(estimate.design, labels)).tested;
}

double waldChiSquare(const Matrix& covariance, const Restriction& tested,
                     const Restriction& absent) {
  Restriction all = absent;
  all.directions.append_range(tested.directions);
  all.gaps.append_range(tested.gaps);
  const double greatest = covariance.diagonal().maxCoeff();
  Matrix spread(all.df(), all.df());
  Vector gaps(all.df());
  for (int j = 0; j < all.df(); ++j) {
    const Vector image = times(covariance, all.directions[j]);
    for (int i = 0; i <= j; ++i)
      spread(i, j) = spread(j, i) =
          dotProduct(all.directions[i].data(), image.data(), image.size()) / greatest;
    gaps[j] = all.gaps[j] / std::sqrt(greatest);
  }
  const auto solution = solvePositiveDefinite(spread, gaps);
  if (!solution) return NAN;
  for (int j = 0; j < all.df(); ++j) {
    if (solution->factor(j, j).high < 3e-7) return NAN;  // Its square is rounding.
  }
  return solution->effects.tail(tested.df()).squaredNorm();
}

double waldChiSquare(const Estimate& estimate, const Restriction& tested,
                     const Restriction& absent) {
  if (estimate.isExact() || tested.df() == 0) return NAN;
  if (estimate.sandwich) return waldChiSquare(*estimate.sandwich, tested, absent);
  return tested.sumOfSquares() / std::pow(estimate.sigma, 2);
}

JointTest jointTestOf(const Estimate& estimate, double chiSquare, int df) {
  const auto denominator = finiteDf(estimate);
  return {defined(denominator ? chiSquare / df : chiSquare), df, denominator,
          defined(upperF(chiSquare / df, df, estimate.dfTests))};
}

std::optional<double> finiteDf(const Estimate& estimate) {
  return std::isfinite(estimate.dfTests) ? std::optional(estimate.dfTests) : std::nullopt;
}

}  // namespace regression
