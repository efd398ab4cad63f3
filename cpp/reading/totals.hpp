#pragma once

#include <string>
#include <vector>

#include "reading/body.hpp"

namespace regression::reading {

/// A row that sums up others.
struct TotalRow {
  int line = 0;
  std::string label;  ///< empty if only its numbers give it away
};

/// In order. "Average" may be a rating and "Total" a kind of operation, so a word counts only where
/// the numbers or its place bear it out.
[[nodiscard]] std::vector<TotalRow> findTotalRows(const Body& body);

void askOfTotalRows(const std::vector<TotalRow>& totals, bool keep, Notices& notices);

}  // namespace regression::reading
