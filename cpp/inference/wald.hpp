#pragma once

// Linear restrictions on a fit, as directions in the space of its effects. Tests are made there,
// and not from the reported covariance, which has lost every digit on an ill-conditioned design.

#include <optional>
#include <string>
#include <vector>

#include "models/estimate.hpp"

namespace regression {

/// Orthonormal directions, and how far the effects lie from the hypothesis along each.
struct Restriction {
  std::vector<Vector> directions;
  std::vector<double> gaps;

  [[nodiscard]] int df() const { return static_cast<int>(gaps.size()); }
  /// What imposing it adds to the residual sum of squares, in scaled units.
  [[nodiscard]] double sumOfSquares() const;
};

/// An orthonormal basis, grown by modified Gram-Schmidt.
class Subspace {
 public:
  /// A vector is passed over if at most `tolerance` of its length is new.
  explicit Subspace(double tolerance) : tolerance_(tolerance) {}

  /// Adds what is new in `v` to `restriction`. `gap` is the distance along `v`, times its length.
  void extend(VectorOf<Extended> v, Extended gap, Restriction& restriction);

 private:
  double tolerance_;
  std::vector<VectorOf<Extended>> basis_;
  std::vector<Extended> gaps_;
};

/// Every design column in the space of the effects: those of R, and combinations of them.
[[nodiscard]] std::vector<VectorOf<Extended>> columnVectors(const Estimate& estimate);

/// What a test does with a term: leaves it in both models, tests it, or leaves it out of both.
enum class TermRole { kept, tested, absent };

struct TermRestrictions {
  Restriction tested;
  Restriction absent;
};

/// `roles` has an entry for each term. Aliased columns add no direction.
[[nodiscard]] TermRestrictions restrictionsOf(const Estimate& estimate,
                                              const std::vector<TermRole>& roles);

[[nodiscard]] std::vector<std::string> termLabelsOf(const Design& design);

/// The terms with these labels are tested, and the others kept. Refuses an unknown label.
[[nodiscard]] std::vector<TermRole> rolesWithout(const Design& design,
                                                 const std::vector<std::string>& labels);

/// The restriction that leaves out those terms.
[[nodiscard]] Restriction withoutTerms(const Estimate& estimate,
                                       const std::vector<std::string>& labels);

/// Wald's χ² for `tested`, given that `absent` holds, where the effects have this covariance. NaN
/// if that is singular in those directions.
[[nodiscard]] double waldChiSquare(const Matrix& covariance, const Restriction& tested,
                                   const Restriction& absent = {});

/// The same, under the estimate's own covariance.
[[nodiscard]] double waldChiSquare(const Estimate& estimate, const Restriction& tested,
                                   const Restriction& absent = {});

struct JointTest {
  std::optional<double> statistic;  ///< F, or χ² if there is no `dfDenominator`
  int df = 0;
  std::optional<double> dfDenominator;
  std::optional<double> pValue;
};

[[nodiscard]] JointTest jointTestOf(const Estimate& estimate, double chiSquare, int df);

/// Nothing if the tests are z and χ².
[[nodiscard]] std::optional<double> finiteDf(const Estimate& estimate);

}  // namespace regression
