#include "numeric/distributions.hpp"

#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>

namespace regression {
namespace {

namespace math = boost::math;
namespace policies = math::policies;

using Quiet = policies::policy<policies::domain_error<policies::ignore_error>,
                               policies::pole_error<policies::ignore_error>,
                               policies::overflow_error<policies::ignore_error>,
                               policies::rounding_error<policies::ignore_error>,
                               policies::evaluation_error<policies::ignore_error>>;
using Normal = math::normal_distribution<double, Quiet>;
using StudentT = math::students_t_distribution<double, Quiet>;
using FisherF = math::fisher_f_distribution<double, Quiet>;

}  // namespace

double normalQuantile(double probability) { return quantile(Normal(), probability); }

double twoSidedT(double t, double df) { return 2 * cdf(StudentT(df), -std::abs(t)); }

double criticalT(double level, double df) { return -quantile(StudentT(df), (1 - level) / 2); }

double upperF(double f, double df1, double df2) {
  return std::isinf(f) ? 0 : cdf(complement(FisherF(df1, df2), f));
}

}  // namespace regression
