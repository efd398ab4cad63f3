#pragma once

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

/// Likely mendings, best first: backticks round awkward names, and a formula for an equation such
/// as y = a + b*x.
[[nodiscard]] std::vector<Advice> adviceFor(std::string_view source, const Table& table);

}  // namespace regression
