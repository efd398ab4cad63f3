#pragma once

// Over a stretch of points, the weighted sum of a polynomial equals a weighted sum of its values at
// a few nodes. A local fit is made of such sums, so the nodes can stand for the points.

#include <array>
#include <vector>

namespace regression {

/// Points in order of x, with their weights.
struct Run {
  const double* x = nullptr;
  const double* weight = nullptr;
  const double* y = nullptr;
  int size = 0;

  [[nodiscard]] Run part(int first, int end) const {
    return {x + first, weight + first, y + first, end - first};
  }
};

/// Keeps Σ w f(x) and Σ w y f(x) for every polynomial f of a degree below `nodes`. A node's weight
/// may be negative.
class Condensed {
 public:
  static constexpr int mostNodes = 24;

  /// For sums over about `window` points. A stretch is at most `widest` in x. With no `nodes`,
  /// nothing is condensed. The points must outlive it.
  Condensed(Run points, int nodes, int window, double widest);

  [[nodiscard]] bool hasNodes() const { return !starts_.empty(); }

  /// What stands for the points from `first` to `end`: the nodes of whole stretches, between the
  /// points that are left over.
  [[nodiscard]] std::array<Run, 3> within(int first, int end) const;
  /// What stands for those points and the rest of their stretches.
  [[nodiscard]] Run around(int first, int end) const;

 private:
  void addNodes(Run stretch, int nodes);
  [[nodiscard]] int stretchFrom(int point) const;
  [[nodiscard]] Run nodesOf(int first, int end) const;

  Run points_;
  std::vector<int> starts_;      ///< of each stretch among the points, and then their end
  std::vector<int> nodeStarts_;  ///< the same among the nodes
  std::vector<double> x_;
  std::vector<double> weight_;
  std::vector<double> y_;
};

}  // namespace regression
