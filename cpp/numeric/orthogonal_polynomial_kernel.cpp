#include <cmath>
#include <utility>

#include "numeric/matrix.hpp"
#include "numeric/moments.hpp"
#include "numeric/orthogonal_polynomial.hpp"

namespace regression {

void OrthogonalPolynomial::evaluate(double x, std::span<double> values) const {
  const double t = (x - centre) * unit;
  double previous = 0;
  double current = 1 / beta[0];
  for (int k = 0; k < size(); ++k) {
    values[k] = ((t - alpha[k]) * current - beta[k] * previous) / beta[k + 1];
    previous = std::exchange(current, values[k]);
  }
}

OrthogonalPolynomial orthogonalPolynomial(std::vector<double> x, int degree) {
  OrthogonalPolynomial basis{.centre = mean(x), .beta = {std::sqrt(static_cast<double>(x.size()))}};
  basis.unit = std::ldexp(1.0, -scaleExponent(spreadAbout(x, basis.centre)));

  Eigen::Map<Eigen::ArrayXd> t(x.data(), std::ssize(x));
  t = (t - basis.centre) * basis.unit;
  Eigen::ArrayXd previous = Eigen::ArrayXd::Zero(t.size());
  Eigen::ArrayXd current = Eigen::ArrayXd::Constant(t.size(), 1 / basis.beta[0]);
  for (int k = 0; k < degree; ++k) {
    basis.alpha.push_back((t * current.square()).sum());
    previous = (t - basis.alpha[k]) * current - basis.beta[k] * previous;
    basis.beta.push_back(std::sqrt(previous.square().sum()));
    previous /= basis.beta[k + 1];
    previous.swap(current);
  }
  return basis;
}

}  // namespace regression
