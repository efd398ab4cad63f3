#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "table/table.hpp"

namespace regression {

/// A way to mend a whole formula that could not be read.
struct Advice {
  std::string message;
  std::string source;
  bool mustRead = true;  ///< false if it is worth showing even though the table cannot fit it
};

/// Likely mendings, best first: backticks round awkward names, the formula inside lm(), and a
/// formula for an equation such as y = a + b*x.
[[nodiscard]] std::vector<Advice> adviceFor(std::string_view source, const Table& table);

struct SuperscriptPower {
  std::string_view base;
  std::string_view exponent;
};

/// The x and the 2 of the word "x²".
[[nodiscard]] std::optional<SuperscriptPower> superscriptPower(std::string_view word);

}  // namespace regression
