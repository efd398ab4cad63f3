#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "numeric/extended_loops.hpp"
#include "numeric/solution.hpp"

namespace regression {
namespace {

constexpr double unitRoundoff = 0x1p-53;
constexpr double aliasThreshold = 0x1p-48;
constexpr double leastPivotInDouble = 1e-6;
constexpr double mostErrorInDouble = 3e-11;
constexpr double fragilePivot = 1e-12;

/// Takes in one column at a time.
template <Precision Scalar>
class Factorisation {
 public:
  /// One column's regression on the columns kept so far.
  struct Step {
    VectorOf<Scalar> effects;
    VectorOf<Scalar> coefficients;
    Scalar residualSum;
    double pivot = 0;            ///< d, the norm of the residual
    double arithmeticScale = 0;  ///< S
    double dataScale = 0;        ///< N

    [[nodiscard]] double noise() const { return arithmeticScale + dataScale; }
  };

  explicit Factorisation(const NormalEquations& equations)
      : equations_(equations),
        gram_(equations.crossProducts.cast<Scalar>()),
        norms_(gram_.diagonal().template cast<double>().cwiseSqrt()),
        factor_(MatrixOf<Scalar>::Zero(gram_.rows(), gram_.rows())),
        inverse_(factor_),
        reaches_(Vector::Zero(gram_.rows())) {
    for (int k = 0; k < reaches_.size(); ++k) {
      const double rawNormAtMost = norms_[k] + std::abs(equations.shift[k]) * norms_[0];
      for (const Ingredient part : equations.ingredients[k])
        reaches_[k] += part.degree * rawNormAtMost;
    }
  }

  [[nodiscard]] Step regress(int column) const {
    const int m = rank();
    Step step{.effects = VectorOf<Scalar>(m)};
    VectorOf<Scalar>& r = step.effects;
    for (int k = 0; k < m; ++k) {
      r[k] = (gram_(kept_[k], column) - dotProduct(&factor_(0, k), r.data(), k)) / factor_(k, k);
    }
    VectorOf<Scalar>& b = step.coefficients = r;
    for (int k = m - 1; k >= 0; --k) {
      b[k] = b[k] / factor_(k, k);
      addMultiple(b.data(), -b[k], &factor_(0, k), k);
    }
    step.residualSum = gram_(column, column) - dotProduct(r.data(), r.data(), m);
    step.pivot = std::sqrt(std::max(static_cast<double>(step.residualSum), 0.0));
    step.arithmeticScale = norms_[column];
    step.dataScale = reaches_[column];
    for (int k = 0; k < m; ++k) {
      const double size = std::abs(static_cast<double>(b[k]));
      step.arithmeticScale += size * norms_[kept_[k]];
      step.dataScale += size * reaches_[kept_[k]];
    }
    // That bound on N is enough for a column that it shows to be sound.
    if (column == norms_.size() - 1 || !(step.pivot > leastPivotInDouble * step.noise())) {
      step.dataScale = dataScale(column, b);
    }
    return step;
  }

  void keep(int column, const Step& step) {
    using std::sqrt;
    const int m = rank();
    const Scalar pivot = sqrt(step.residualSum);
    factor_.col(m).head(m) = step.effects;
    factor_(m, m) = pivot;
    inverse_(m, m) = Scalar(1) / pivot;
    inverse_.col(m).head(m) = -inverse_(m, m) * step.coefficients;
    kept_.push_back(column);
  }

  /// A bound on the relative error of the results in double, given the response's step.
  [[nodiscard]] double errorInDouble(const Step& response) const {
    double collinearity = 0;  // K
    double cancellation = std::pow(norms_[norms_.size() - 1], 2);
    for (int k = 0; k < rank(); ++k) {
      const double norm = norms_[kept_[k]];
      collinearity += norm * norm * inverse_.row(k).template cast<double>().squaredNorm();
      cancellation += std::pow(static_cast<double>(response.coefficients[k]) * norm, 2);
    }
    cancellation /= response.pivot * response.pivot;  // C
    const double mixed = std::sqrt(equations_.rows * collinearity * cancellation);
    return unitRoundoff * std::max({collinearity, cancellation, mixed});
  }

  /// ‖x_k‖, before the shift.
  [[nodiscard]] double rawNorm(int column) const { return normOf({{column, Scalar(1)}}); }

  void moveInto(Solution& solution) {
    solution.factor = factor_.topLeftCorner(rank(), rank()).template cast<Extended>();
    solution.inverse = inverse_.topLeftCorner(rank(), rank()).template cast<Extended>();
    solution.kept = std::move(kept_);
  }

 private:
  using Combination = std::vector<std::pair<int, Scalar>>;

  [[nodiscard]] int rank() const { return static_cast<int>(kept_.size()); }

  /// ‖Σ w_k x_k‖, where x_k = z_k + shift_k z_0.
  [[nodiscard]] double normOf(Combination weights) const {
    Scalar constant(0);
    for (const auto& [k, weight] : weights) constant += weight * equations_.shift[k];
    weights.emplace_back(0, constant);
    Scalar square(0);
    for (const auto& [j, outer] : weights) {
      Scalar product(0);
      for (const auto& [k, inner] : weights) product += gram_(k, j) * inner;
      square += outer * product;
    }
    return std::sqrt(std::max(static_cast<double>(square), 0.0));
  }

  /// How far the residual moves when each variable changes by a relative 1: Σ_v ‖Σ_k a_k m_kv x_k‖.
  [[nodiscard]] double dataScale(int column, const VectorOf<Scalar>& coefficients) const {
    std::map<int, Combination> byVariable;
    const auto include = [&](int k, Scalar weight) {
      for (const auto [variable, degree] : equations_.ingredients[k]) {
        byVariable[variable].emplace_back(k, weight * static_cast<double>(degree));
      }
    };
    include(column, Scalar(1));
    for (int k = 0; k < rank(); ++k) include(kept_[k], -coefficients[k]);
    double scale = 0;
    for (auto& entry : byVariable) scale += normOf(std::move(entry.second));
    return scale;
  }

  const NormalEquations& equations_;
  MatrixOf<Scalar> gram_;
  Vector norms_;
  MatrixOf<Scalar> factor_;
  MatrixOf<Scalar> inverse_;
  Vector reaches_;  ///< a bound on what a multiple of each column adds to N
  std::vector<int> kept_;
};

}  // namespace

template <Precision Scalar>
std::optional<Solution> solve(const NormalEquations& equations) {
  constexpr bool extended = std::is_same_v<Scalar, Extended>;
  const int response = static_cast<int>(equations.shift.size()) - 1;
  Solution solution{.extended = extended, .shift = equations.shift};
  Factorisation<Scalar> factorisation(equations);

  for (int column = 0; column < response; ++column) {
    const auto step = factorisation.regress(column);
    if (!extended && !(step.pivot > leastPivotInDouble * step.noise())) return std::nullopt;
    if (step.pivot <= aliasThreshold * step.noise()) {
      solution.aliases.push_back({column, step.coefficients.template cast<Extended>()});
      continue;
    }
    if (step.pivot < fragilePivot * step.arithmeticScale) solution.fragile.push_back(column);
    factorisation.keep(column, step);
  }

  const auto step = factorisation.regress(response);
  const double noise = step.noise() + equations.offsetNorm;
  if (!extended && !(step.pivot > leastPivotInDouble * noise &&
                     factorisation.errorInDouble(step) <= mostErrorInDouble)) {
    return std::nullopt;
  }
  solution.coefficients = step.coefficients.template cast<Extended>();
  solution.effects = step.effects.template cast<double>();
  solution.residualSum = std::max(static_cast<double>(step.residualSum), 0.0);
  solution.responseNorm = factorisation.rawNorm(response) + equations.offsetNorm;
  solution.responseNoise = aliasThreshold * noise;
  factorisation.moveInto(solution);
  return solution;
}

template std::optional<Solution> solve<double>(const NormalEquations&);
template std::optional<Solution> solve<Extended>(const NormalEquations&);

}  // namespace regression
