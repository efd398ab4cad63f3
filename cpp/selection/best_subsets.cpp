#include "selection/best_subsets.hpp"

#include <bit>
#include <cmath>

#include "messages/wording.hpp"
#include "selection/subset_search.hpp"

namespace regression {
namespace {

constexpr int mostTerms = 50;
/// About half a minute. A count, unlike a clock, refuses the same searches on every machine.
constexpr double mostWork = 2e10;

/// Each orders the subsets as its criterion does, in the order of `ByCriterion`.
std::vector<std::vector<Penalty>> criteriaOf(const Candidates& candidates, double n) {
  std::vector<std::vector<Penalty>> criteria(4);
  const int fullRank = candidates.factor().whole().rank;
  for (int rank = 0; rank <= fullRank; ++rank) {
    criteria[0].push_back({1, 2.0 * rank / candidates.dfResidual(fullRank)});
    criteria[1].push_back({1.0 / candidates.dfResidual(rank)});
    criteria[2].push_back({std::exp(2 * rank / n)});
    criteria[3].push_back({std::pow(n, rank / n)});
  }
  return criteria;
}

std::vector<TermSet> dependentsOf(const Candidates& candidates, bool hierarchical) {
  std::vector<TermSet> dependents(candidates.size());
  for (int outer = 0; hierarchical && outer < candidates.size(); ++outer) {
    for (int inner = 0; inner < outer; ++inner) {
      if (candidates.contains(outer, inner)) dependents[inner] |= TermSet{1} << outer;
    }
  }
  return dependents;
}

/// A winner may carry an aliased term, which changes no criterion.
FoundSubset withFewestTerms(const FoundSubset& winner, const std::vector<FoundSubset>& bySize) {
  for (int size = 0; size < std::popcount(winner.terms); ++size) {
    if (bySize[size].rank <= winner.rank && bySize[size].rss <= winner.rss * (1 + 1e-10)) {
      return bySize[size];
    }
  }
  return winner;
}

}  // namespace

BestSubsets bestSubsetsOf(const Model& model, const SubsetsQuery& query) {
  const char* const wayOut = " Offer fewer terms, or use stepwise selection.";
  if (model.design().terms.size() > mostTerms) {
    refuse("limit",
           concat({"The model has ", counted(model.design().terms.size(), "term"),
                   ", and best subsets has a limit of ", counted(mostTerms, "term"), ".", wayOut}));
  }
  const Candidates candidates(model);
  const auto found = searchSubsets({.factor = candidates.factor(),
                                    .dependents = dependentsOf(candidates, query.hierarchical),
                                    .criteria = criteriaOf(candidates, model.estimate().n),
                                    .isExpanding = model.estimate().solution.aliases.empty(),
                                    .mostWork = mostWork});
  if (!found) {
    refuse("limit", concat({"So many subsets of these ", counted(candidates.size(), "term"),
                            " fit about equally well that the search would pass its limit of 20 "
                            "billion operations.",
                            wayOut}));
  }

  const auto described = [&](const FoundSubset& subset) {
    std::vector<bool> included(candidates.size());
    for (int term = 0; term < candidates.size(); ++term) {
      included[term] = (subset.terms >> term & 1) != 0;
    }
    return candidates.subset(included, subset.rank, subset.rss);
  };
  BestSubsets result;
  for (int size = 1; size <= candidates.size(); ++size) {
    result.table.push_back(described(found->bySize[size]));
  }
  auto& winners = result.winners;
  for (const auto& winner : found->byCriterion) {
    winners.push_back(described(withFewestTerms(winner, found->bySize)));
  }
  result.best = {winners[0].terms, winners[1].terms, winners[2].terms, winners[3].terms};
  return result;
}

}  // namespace regression
