#include <algorithm>
#include <array>
#include <cmath>

#include "numeric/matrix.hpp"
#include "numeric/spline.hpp"

namespace regression {
namespace {

using VectorView = Eigen::Map<Vector>;

int bSplineCount(const Spline& spline) {
  return static_cast<int>(spline.knots.size()) - spline.degree - 1 - spline.dropped;
}

/// Adds `weight` times a derivative of each B-spline at x, by the Cox-de Boor recurrence.
void addBSplines(const Spline& spline, double x, int derivative, double weight, VectorView values) {
  const auto& t = spline.knots;
  // The piece that holds x, or the nearest one of any width.
  int piece = spline.degree;
  for (const double knot : std::span(t).subspan(piece + 1, t.size() - 2 * (piece + 1))) {
    piece += knot <= std::max(x, t.front()) && knot < t.back() ? 1 : 0;
  }

  std::array<double, highestSplineDegree + 1> b{weight};
  for (int j = 1; j <= spline.degree; ++j) {
    const bool differentiate = j > spline.degree - derivative;
    double carried = 0;
    for (int r = 0; r < j; ++r) {
      const double right = t[piece + r + 1];
      const double left = t[piece + r + 1 - j];
      const double share = b[r] / (right - left);
      b[r] = carried + share * (differentiate ? -j : right - x);
      carried = share * (differentiate ? j : x - left);
    }
    b[j] = carried;
  }
  const int first = piece - spline.degree - spline.dropped;
  for (int r = std::max(0, -first); r <= spline.degree; ++r) values[first + r] += b[r];
}

void reflect(const Spline& spline, VectorView values) {
  for (const auto& reflection : spline.reflections) {
    const Eigen::Map<const Vector> v(reflection.data(), values.size());
    values -= v.dot(values) * v;
  }
}

}  // namespace

int Spline::size() const { return bSplineCount(*this) - static_cast<int>(reflections.size()); }

void Spline::evaluate(double x, std::span<double> values) const {
  VectorView all(values.data(), bSplineCount(*this));
  all.setConstant(std::isfinite(x) ? 0 : NAN);
  if (!std::isfinite(x)) return;
  if (reflections.empty()) {
    addBSplines(*this, x, 0, 1, all);
    return;
  }
  const double inside = std::clamp(x, knots.front(), knots.back());
  addBSplines(*this, inside, 0, 1, all);
  if (x != inside) addBSplines(*this, inside, 1, x - inside, all);
  reflect(*this, all);
  std::copy(all.begin() + 2, all.end(), all.begin());
}

Spline bSpline(const SplineKnots& knots, int degree) {
  Spline spline{.degree = degree, .dropped = knots.intercept ? 0 : 1};
  spline.knots.assign(degree + 1, knots.left);
  spline.knots.append_range(knots.interior);
  spline.knots.insert(spline.knots.end(), degree + 1, knots.right);
  return spline;
}

Spline naturalSpline(const SplineKnots& knots) {
  Spline spline = bSpline(knots, 3);
  for (int step = 0; const double boundary : {knots.left, knots.right}) {
    std::vector<double> reflection(bSplineCount(spline));
    VectorView v(reflection.data(), std::ssize(reflection));
    // The weight keeps the second derivative near 1 at any scale of x.
    addBSplines(spline, boundary, 2, knots.right - knots.left, v);
    v /= v.cwiseAbs().maxCoeff();
    reflect(spline, v);
    v.head(step).setZero();
    // The sign is LINPACK's, on which R's columns depend.
    v[step] += v[step] < 0 ? -v.norm() : v.norm();
    v *= std::sqrt(2.0) / v.norm();
    spline.reflections.push_back(std::move(reflection));
    ++step;
  }
  return spline;
}

}  // namespace regression
