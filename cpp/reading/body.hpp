#pragma once

#include <span>
#include <vector>

#include "reading/collector.hpp"
#include "reading/frame.hpp"
#include "reading/grid.hpp"
#include "reading/notices.hpp"
#include "reading/options.hpp"

namespace regression::reading {

/// The rows under the header, and the lines among them that are not ordinary rows.
struct Body {
  std::vector<Collector> columns;
  std::vector<int> lines;  ///< of each row
  Lines shortRows;
  Lines longRows;
  Lines quotedOverRows;
  Lines notesWithin;
  Lines notesBelow;
  Lines secondTable;  ///< its names; the reading stops there
};

struct BodyRequest {
  std::vector<Plan> plans;
  std::size_t rowsExpected = 0;
  bool sampleOnly = false;
  bool keepLongRows = false;
  bool mayHaveNotes = true;
  std::vector<int> omittedLines;  ///< in rising order
  ReadProgress progress;
};

/// One pass over the text, straight into columns.
[[nodiscard]] Body readBody(const Grid& grid, const Frame& frame, const BodyRequest& request,
                            const Notices& notices);

void tellOfRows(const Body& body, const Frame& frame, bool keepLongRows, Notices& notices);

}  // namespace regression::reading
