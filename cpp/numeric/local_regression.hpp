#pragma once

// A polynomial fitted afresh at each x, to the points near it. Each fit is a row of the smoother
// matrix L, which is never formed. Cleveland and Devlin (1988); Loader (1999), chapter 2.

#include <span>
#include <vector>

#include "numeric/condensed.hpp"

namespace regression {

struct Neighbourhood {
  bool gaussian = false;  ///< and otherwise tricube weights on the nearest points
  double size = 0;        ///< the bandwidth, or the span
  int degree = 1;
};

/// Points in order of x, with those that tie taken together.
struct Cells {
  std::vector<double> x;
  std::vector<double> count;
  std::vector<double> mean;     ///< of y
  std::vector<double> squares;  ///< of y about that mean
};

struct LocalValue {
  double value = 0;
  double variance = 0;  ///< of the value, if each y has variance 1
  double leverage = 0;  ///< the share that a point at this x has in it
};

class LocalRegression {
 public:
  /// `order` is that of `x`.
  LocalRegression(std::span<const double> x, std::span<const double> y, std::span<const int> order);

  [[nodiscard]] const Cells& cells() const { return cells_; }
  [[nodiscard]] int size() const { return static_cast<int>(sorted_.size()); }

  /// With neighbouring points merged into fewer than a thousand cells, for trying many sizes.
  [[nodiscard]] LocalRegression binned() const;

  /// Exact while that takes a fraction of a second. Past that, exact at many of the points within
  /// each neighbourhood, and interpolated between them. NaN where x is not finite.
  [[nodiscard]] std::vector<LocalValue> at(std::span<const double> x, Neighbourhood around) const;

  /// The mean squared error of predicting each point from the others. `fits` are at the cells.
  [[nodiscard]] double crossValidation(std::span<const LocalValue> fits,
                                       Neighbourhood around) const;

 private:
  struct Window {
    int first = 0;
    int end = 0;
    int nearest = 0;
    double reach = 0;
  };

  /// Cell `omitted`, if there is one, is left out.
  [[nodiscard]] Window windowAt(double x, Neighbourhood around, int omitted) const;
  /// With no `nodes`, the cells as they are.
  [[nodiscard]] Condensed condensed(int nodes, Neighbourhood around) const;
  /// What stands for the window's cells, until the next call.
  [[nodiscard]] Run gathered(const Window& window, Neighbourhood around,
                             const Condensed& cells) const;
  /// A cell can be left out only if none is condensed.
  [[nodiscard]] LocalValue fitAt(double x, Neighbourhood around, const Condensed& cells,
                                 int omitted = -1) const;

  std::vector<double> sorted_;
  Cells cells_;
  double centre_ = 0;  ///< taken from every y
  mutable std::vector<double> scratch_;
  mutable std::vector<double> gathered_;
};

/// How many points a span takes in, as R's loess() counts them.
[[nodiscard]] int neighbourCount(int n, double span);

}  // namespace regression
