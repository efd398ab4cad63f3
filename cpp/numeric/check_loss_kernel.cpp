#include <algorithm>

#include "numeric/block.hpp"
#include "numeric/check_loss.hpp"
#include "numeric/dense.hpp"

namespace regression {
namespace {

double pullOf(double residual, double tau) { return tau - static_cast<double>(residual < 0); }

}  // namespace

Vector pullsOf(const Vector& residuals, double tau) {
  Vector pulls(residuals.size());
  for (double* pull = pulls.data(); const double e : spanOf(residuals)) *pull++ = pullOf(e, tau);
  return pulls;
}

double checkLoss(const Vector& residuals, double tau) {
  const auto all = spanOf(residuals);
  Extended total;
  for (std::size_t start = 0; start < all.size(); start += blockRows) {
    double sum = 0;
    for (const double e :
         all.subspan(start, std::min<std::size_t>(blockRows, all.size() - start))) {
      sum += e * pullOf(e, tau);
    }
    total += sum;
  }
  return total.high;
}

}  // namespace regression
