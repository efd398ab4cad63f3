#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "reading/grid.hpp"
#include "reading/notices.hpp"

namespace regression::reading {

/// Where the table is in a grid, and what its columns are called.
struct Frame {
  int headerLine = 0;         ///< 0 if there is none
  std::size_t bodyStart = 0;  ///< in bytes
  int bodyLine = 1;
  std::vector<std::string> givenNames;  ///< one for each column; empty where the file has none
  std::vector<char> holdsValues;        ///< whether each column is mostly numbers or dates
  int usualSize = 0;                    ///< the cells in most records
  int leastSize = 0;                    ///< a record with fewer lacks some
  std::optional<int> rowNames;          ///< the unnamed column in which R and pandas name rows

  [[nodiscard]] int width() const { return static_cast<int>(givenNames.size()); }
};

/// `header` is the line of the names, or 0 for none, if that is known.
[[nodiscard]] Frame frameOf(const Grid& grid, std::optional<int> header, Notices& notices);

/// Distinct names for all the columns: "V2" where there is none, and "x.1" for a second "x".
[[nodiscard]] std::vector<std::string> distinctNames(const Frame& frame);

/// Refuses a record in which a quote is left open.
void checkQuotes(int unclosedQuoteLine, const Notices& notices);

}  // namespace regression::reading
