#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <vector>

#include "reading/notices.hpp"
#include "reading/options.hpp"
#include "table/table.hpp"

namespace regression {

/// How the text was read, in the terms of the options.
struct ReadSettings {
  std::optional<std::string> separator;  ///< nothing for lists, pairs, workbooks and JSON
  std::string decimal;
  int header = 0;
  bool transpose = false;
};

struct Reading {
  Table table;
  std::vector<Notice> notices;
  ReadSettings settings;
};

/// `records` is text made from JSON: a line of names, then a line to each record and nothing else.
BOOST_DEFINE_ENUM_CLASS(TextOrigin, file, records)

/// Reads UTF-8 text in stages: its layout, the frame of the table, a plan for each column from the
/// first rows, and then one pass over all. Only if later rows overturn a plan, or hold totals, is
/// there another pass.
[[nodiscard]] Reading readTable(std::string text, const ReadOptions& options = {},
                                TextOrigin origin = TextOrigin::file,
                                const ReadProgress& progress = {});

}  // namespace regression
