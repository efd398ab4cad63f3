#include "models/glm/parameters.hpp"

#include "numeric/contrast.hpp"
#include "numeric/dense.hpp"

namespace regression {

Matrix product(const Matrix& a, const Matrix& b) { return transposeProduct(a.transpose(), b); }

Matrix unshifting(const Design& design, const Solution& solution) {
  Matrix map = Matrix::Constant(design.size(), solution.rank(), NAN);
  for (const int k : solution.kept) {
    const double unit = std::ldexp(1.0, -design.exponentOf(k));
    for (int j = 0; const Extended weight : shifted(solution, unitWeights(solution, k)))
      map(k, j++) = weight.high * unit;
  }
  return map;
}

Parameters parametersOf(const Design& design, std::span<const std::string> responses,
                        const Matrix& map, const Solution& solution, double dispersion) {
  const Matrix spread = product(map, solution.inverse.cast<double>());
  Parameters parameters{.estimates = product(map, solution.coefficients.cast<double>()),
                        .covariance = product(spread, spread.transpose())};
  parameters.covariance *= dispersion;
  if (map.cols() == 0) {
    parameters.estimates.fill(NAN);
    parameters.covariance.fill(NAN);
  }
  for (int k = 0; k < map.rows(); ++k) {
    parameters.terms.push_back(design.columns[k % design.size()].name);
    if (!responses.empty()) parameters.responses.push_back(responses[k / design.size()]);
  }
  return parameters;
}

}  // namespace regression
