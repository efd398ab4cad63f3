#pragma once

#include <boost/describe/enum.hpp>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "table/column.hpp"

namespace regression {

BOOST_DEFINE_ENUM_CLASS(DateOrder, dayFirst, monthFirst)

/// What the user has settled. Whatever is left out is found from the text. docs/data-files.md
/// describes each, and links store them by these names.
struct ReadOptions {
  /// These three concern a file's bytes. They are here so that a slip in their names is caught.
  std::optional<std::string> name;
  std::optional<std::string> encoding;
  std::optional<std::string> sheet;

  std::map<std::string, ColumnKind> kinds;
  std::optional<int> header;             ///< the line of the names, or 0 for none
  std::optional<std::string> separator;  ///< " " for any run of spaces, "" for one column
  std::optional<std::string> decimal;
  std::optional<bool> transpose;

  std::optional<DateOrder> dateOrder;
  std::optional<bool> mergeLabelCase;
  std::optional<bool> keepNaLabel;
  bool keepTotalRows = false;
  bool keepLongRows = false;
  bool keepMissingCodes = true;
};

/// Is told the bytes done and the bytes in all.
using ReadProgress = std::function<void(double, double)>;

}  // namespace regression
