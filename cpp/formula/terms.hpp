#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formula/expression.hpp"
#include "table/table.hpp"

namespace regression {

inline constexpr int mostCoefficients = 1000;

/// The variables that are multiplied together, as ascending indices.
using Term = std::vector<int>;

/// A formula with its operators worked out, as by R's terms(). Wilkinson and Rogers (1973).
struct Terms {
  Expression response;
  std::vector<Expression> variables;  ///< in order of appearance; some may be in no term
  std::vector<Term> terms;            ///< main effects, then pairs, and so on
  std::vector<Expression> offsets;    ///< each a call of offset()
  bool intercept = true;
  bool usesDot = false;
  std::vector<Message> warnings;
};

[[nodiscard]] Terms termsOf(std::string_view formula, const Table& table);

[[noreturn]] void refuseCoefficientCount(std::string_view cause);

}  // namespace regression
