#pragma once

// Branch and bound over the tree that drops one term at a time: Gatu and Kontoghiorghes (2006),
// with the reordering of Hofmann, Gatu and Kontoghiorghes (2007).

#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include "selection/term_factor.hpp"

namespace regression {

/// Term t is bit t.
using TermSet = std::uint64_t;

struct FoundSubset {
  TermSet terms = 0;
  int rank = 0;
  double rss = INFINITY;
};

/// The score `rss × factor + addend`, to be made least. No score may fall as the rank grows.
struct Penalty {
  double factor = 1;
  double addend = 0;
};

struct SubsetProblem {
  TermFactor factor;
  /// For each term, the later ones that may not stay in a subset without it.
  std::vector<TermSet> dependents;
  std::vector<std::vector<Penalty>> criteria;  ///< each has one for every rank
  /// Whether no singular value of the factor's columns is below 1. Dropping terms then adds at
  /// least the sum of their squared coefficients, which is a far closer bound than nothing.
  bool isExpanding = false;
  double mostWork = 0;
};

struct FoundSubsets {
  std::vector<FoundSubset> bySize;  ///< from no terms to all
  std::vector<FoundSubset> byCriterion;
};

/// Nothing if samples of the search show that it needs more than `mostWork`, or if, against the
/// odds, it then takes four times that.
[[nodiscard]] std::optional<FoundSubsets> searchSubsets(const SubsetProblem& problem);

}  // namespace regression
