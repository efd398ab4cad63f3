#pragma once

#include <optional>
#include <span>
#include <vector>

#include "reading/words.hpp"

namespace regression::reading {

/// The places on a line that one column of fixed-width text takes up. `end` is excluded.
struct Band {
  int start = 0;
  int end = 0;
};

/// The bands between the places that are blank in every row; none if the rows are not lined up.
/// They show which cell is blank, and which words make one label.
[[nodiscard]] std::vector<Band> bandsOf(std::span<const Words> rows, const Words& header);

/// One cell for each band, or nothing if two numbers fall in one.
[[nodiscard]] std::optional<Words> cellsInBands(const Words& words, std::span<const Band> bands);

}  // namespace regression::reading
