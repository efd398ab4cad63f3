#pragma once

// Joint densities of two variables, a and b, each of which is normal with mean 0. All that is said
// of them is found by numerical integration, and so assumes nothing of the pair.

#include <boost/describe/enum.hpp>
#include <vector>

#include "inference/effects.hpp"

namespace regression {

/// Only `normal` is jointly normal. `crossed` is an equal mixture of the normals with correlations
/// ρ and −ρ. `twisted` is φ(a)φ(b)(1 + ab exp(−(a² + b²)/2)), and takes no notice of ρ.
BOOST_DEFINE_ENUM_CLASS(PairLaw, normal, crossed, twisted)

struct BivariateQuery {
  PairLaw law = PairLaw::normal;
  double correlation = 0;  ///< ρ
  double sd = 1;           ///< of b, which is stretched by it; that of a is 1
  double given = 0;        ///< the value of a at which to slice
  double weight = 1;       ///< the combination is a + weight × b
};

struct DensityCurve {
  std::vector<double> x;
  std::vector<double> density;
  double mean = 0;
  double sd = 0;
  std::vector<double> normal;  ///< the normal density with that mean and standard deviation
  double gap = 0;              ///< the greatest difference between the two
};

struct DensityContour {
  double height = 0;
  std::vector<double> a;
  std::vector<double> b;
};

struct Bivariate {
  SurfaceGrid grid;  ///< with a as x and b as z, from −3.5 to 3.5
  /// At 5%, 25%, 50% and 75% of the height at the centre.
  std::vector<DensityContour> contours;
  Matrix covariance;
  double correlation = 0;
  double slope = 0;  ///< of the best straight line for b from a
  DensityCurve a;
  DensityCurve b;
  DensityCurve combination;
  DensityCurve conditional;   ///< of b, where a is `given`
  std::vector<double> slice;  ///< the joint density there, at each of `grid.z`
  /// The mean of b where a is each of `grid.x`.
  std::vector<double> conditionalMeans;
};

[[nodiscard]] Bivariate bivariateDensity(const BivariateQuery& query);

}  // namespace regression
