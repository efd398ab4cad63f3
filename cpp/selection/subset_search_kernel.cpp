#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <utility>

#include "numeric/order.hpp"
#include "numeric/random.hpp"
#include "selection/subset_search.hpp"

namespace regression {
namespace {

/// A gain smaller than this is rounding.
constexpr double tie = 1 - 1e-12;

/// Most searches need less, and no estimate.
constexpr double quickWork = 1e8;
constexpr double rehearsedShare = 0.7;

constexpr TermSet only(int term) { return TermSet{1} << term; }

using ForEachTerm = std::array<double, std::numeric_limits<TermSet>::digits>;

/// Stands for the subsets that have all of `fixed`, and any of the factor's terms.
struct Node {
  TermFactor factor;
  TermSet fixed = 0;
  /// For each term, a bound from below on the residual sum of any of them that lacks it.
  ForEachTerm floors{};
  /// By position, the least that dropping each term adds to the residual sum. They add up.
  ForEachTerm losses{};
};

class Search {
 public:
  explicit Search(const SubsetProblem& problem)
      : problem_(problem),
        nodes_(problem.factor.size() + 1),
        found_{std::vector<FoundSubset>(nodes_.size()),
               std::vector<FoundSubset>(problem.criteria.size())},
        ceilings_(problem.criteria[0].size(), INFINITY) {
    nodes_[0].factor = problem.factor;
  }

  std::optional<FoundSubsets> run() {
    const auto& empty = problem_.factor.leading(0);
    consider({0, empty.rank, empty.rss});
    if (finishesWithin(std::min(quickWork, problem_.mostWork), 1)) return std::move(found_);
    // A rehearsal also finds better subsets, which make the next one's estimate smaller.
    int passed = 0;
    for (int round = 0; round < 12 && passed < 3; ++round) {
      passed += finishesWithin(problem_.mostWork, rehearsedShare) ? 1 : 0;
    }
    if (passed >= 2 && finishesWithin(4 * problem_.mostWork, 1)) return std::move(found_);
    return std::nullopt;
  }

 private:
  /// With a `share` below 1 it only estimates the work, from a sample of the tree: a node is
  /// reached with that chance for each term that it lacks, past the first few. Purdom (1978).
  bool finishesWithin(double work, double share) {
    for (int size = problem_.factor.size(), lacking = 0; size >= 0; --size, ++lacking) {
      chances_[size] = std::pow(share, std::clamp(lacking - 4, 0, 20));
    }
    left_ = work;
    visit(0);
    return left_ >= 0;
  }

  [[nodiscard]] double score(int criterion, const FoundSubset& subset) const {
    const auto [factor, addend] = problem_.criteria[criterion][subset.rank];
    return subset.rss * factor + addend;
  }

  void consider(const FoundSubset& subset) {
    FoundSubset& ofSize = found_.bySize[std::popcount(subset.terms)];
    if (subset.rss < ofSize.rss * tie) ofSize = subset;
    if (subset.rss >= ceilings_[subset.rank] * tie) return;
    std::ranges::fill(ceilings_, 0);
    for (int c = 0; FoundSubset& best : found_.byCriterion) {
      if (score(c, subset) < score(c, best) * tie) best = subset;
      for (int rank = 0; const auto [factor, addend] : problem_.criteria[c]) {
        ceilings_[rank] = std::max(ceilings_[rank], (score(c, best) - addend) / factor);
        ++rank;
      }
      ++c;
    }
  }

  void arrange(TermFactor& target, const TermFactor& source, int fixed) {
    const double before = target.work();
    target.arrange(source, fixed, positions_);
    left_ -= (target.work() - before) / chances_[source.size()];
  }

  /// Makes `target` the terms after `position`, less those that depend on the one there.
  void drop(Node& node, int position, TermFactor& target) {
    const int term = node.factor.termAt(position);
    positions_.clear();
    for (int later = position + 1; later < node.factor.size(); ++later) {
      if ((problem_.dependents[term] & only(node.factor.termAt(later))) != 0) continue;
      positions_.push_back(later);
    }
    arrange(target, node.factor, position);
    node.floors[term] = target.whole().rss;
  }

  /// Puts first the terms that are missed most, since the largest subtrees lack those.
  void reorder(Node& node) {
    const int count = node.factor.size();
    std::vector<double> keys(count);
    for (int i = count - 1; i >= 0; --i) {
      drop(node, i, spare_);
      keys[i] = -spare_.whole().rss;
      const TermSet dependents = problem_.dependents[node.factor.termAt(i)];
      for (int later = i + 1; dependents != 0 && later < count; ++later) {
        if ((dependents & only(node.factor.termAt(later))) == 0) continue;
        keys[i] = std::min(keys[i], keys[later]);  // Rounding must not put a term behind them.
      }
    }
    positions_ = orderOf(keys);
    arrange(spare_, node.factor, 0);
    std::swap(spare_, node.factor);
  }

  /// Whether the child at `position` of a node with `size` terms could hold a winner. The losses
  /// after that position must be in rising order.
  [[nodiscard]] bool mayWin(const Node& node, int position, int size) const {
    const TermFactor& factor = node.factor;
    const double floor = node.floors[factor.termAt(position)];
    double bound = factor.whole().rss;
    for (int i = position; i + 1 < factor.size(); ++i) {
      bound += node.losses[i];
      const int later = factor.size() - 1 - i;
      const int leastRank = factor.leading(position).rank + (problem_.isExpanding ? later : 0);
      const double toBeat = std::max(found_.bySize[--size].rss, ceilings_[leastRank]);
      if (std::max(bound, floor) < toBeat * tie) return true;
    }
    return false;
  }

  void visit(int depth) {
    Node& node = nodes_[depth];
    const TermFactor& factor = node.factor;
    // Reordering m terms costs O(m³), which only the largest subtrees repay.
    if (5 * factor.size() > 4 * problem_.factor.size()) reorder(node);
    TermSet terms = node.fixed;
    for (int i = 0; i < factor.size(); ++i) {
      terms |= only(factor.termAt(i));
      consider({terms, factor.leading(i + 1).rank, factor.leading(i + 1).rss});
    }
    if (factor.size() < 2) return;
    if (problem_.isExpanding) node.factor.squaredCoefficients(node.losses);

    // The child at a position keeps the terms before it, lacks that one, and has some later one.
    const int size = std::popcount(terms);
    terms &= ~only(factor.termAt(factor.size() - 1));
    for (int i = factor.size() - 2; i >= 0 && left_ >= 0; --i) {
      terms &= ~only(factor.termAt(i));
      for (int k = i + 1; k + 1 < factor.size() && node.losses[k] > node.losses[k + 1]; ++k) {
        std::swap(node.losses[k], node.losses[k + 1]);
      }
      if (!mayWin(node, i, size)) continue;
      Node& child = nodes_[depth + 1];
      drop(node, i, child.factor);
      if (!mayWin(node, i, size)) continue;
      const double chance = chances_[child.factor.size()] / chances_[factor.size()];
      if (chance < 1 && random_.uniform() > chance) continue;
      child.fixed = terms;
      child.floors = node.floors;
      visit(depth + 1);
    }
  }

  const SubsetProblem& problem_;
  std::vector<Node> nodes_;  ///< one for each depth
  FoundSubsets found_;
  std::vector<double> ceilings_;  ///< for each rank, the residual sum that would win a criterion
  TermFactor spare_;
  std::vector<int> positions_;
  ForEachTerm chances_{};  ///< that a node is visited, by the size of its factor
  Random random_{1};
  double left_ = 0;  ///< of the work
};

}  // namespace

std::optional<FoundSubsets> searchSubsets(const SubsetProblem& problem) {
  return Search(problem).run();
}

}  // namespace regression
