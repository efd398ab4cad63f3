#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>

#include "formula/design.hpp"

namespace regression {

/// In the order of the list in model.cpp.
BOOST_DEFINE_ENUM_CLASS(Method, ols)

/// HC0 to HC3 allow for unequal variances. MacKinnon and White (1985).
BOOST_DEFINE_ENUM_CLASS(Covariance, classical, HC0, HC1, HC2, HC3)

struct FitOptions {
  Method method = Method::ols;
  double level = 0.95;
  Contrasts contrasts = Contrasts::treatment;
  std::optional<std::string> weights;  ///< a column of precision weights
  Covariance covariance = Covariance::classical;
};

}  // namespace regression
