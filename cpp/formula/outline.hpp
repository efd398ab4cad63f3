#pragma once

// A formula taken apart, for an editor that builds formulas by clicking.

#include <string>
#include <vector>

#include "table/table.hpp"

namespace regression {

struct OutlineVariable {
  std::string text;  ///< as R prints it
  std::vector<std::string> columns;
};

struct Outline {
  OutlineVariable response;
  bool intercept = true;
  std::vector<std::vector<OutlineVariable>> terms;  ///< each offset is one, at the end
};

/// Needs no fit, so it also answers for a formula that the data cannot take.
[[nodiscard]] Outline outlineOf(const Table& table, const std::string& formula);

/// Each column's name as a formula must write it.
[[nodiscard]] std::vector<std::string> formulaNames(const Table& table);

}  // namespace regression
