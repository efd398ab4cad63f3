#include "reading/read_table.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "messages/refusal.hpp"
#include "messages/wording.hpp"
#include "reading/body.hpp"
#include "reading/columns.hpp"
#include "reading/frame.hpp"
#include "reading/layout.hpp"
#include "reading/records.hpp"
#include "reading/totals.hpp"

namespace regression {
namespace {

using namespace reading;

void checkOptions(const ReadOptions& options) {
  if (options.decimal && options.decimal != "." && options.decimal != ",") {
    refuse("invalidOption", "“decimal” must be “.” or “,”.");
  }
  if (options.header && *options.header < 0) {
    refuse("invalidOption", "“header” must be the number of a line, or “none”.");
  }
}

void checkKinds(const ReadOptions& options, const std::vector<std::string>& names) {
  for (const auto& [name, kind] : options.kinds) {
    if (std::ranges::contains(names, name)) continue;
    refuse("unknownColumn", concat({"“kinds” names a column ", inQuotes(name),
                                    ", but the data has ", listedInQuotes(names), "."}));
  }
}

/// Reads the body by the plans that its own cells call for.
struct Passes {
  const Grid& grid;
  const Frame& frame;
  const std::vector<std::string>& names;
  const ReadOptions& options;
  const Notices& notices;
  BodyRequest request;

  /// Whether the new plans read any cell differently.
  bool replan(const Body& body) {
    std::vector<Evidence> evidence;
    evidence.reserve(body.columns.size());
    for (const auto& column : body.columns) evidence.push_back(column.evidence);
    auto plans = plansFor(evidence, names, grid.separator, options);
    if (frame.rowNames && !options.kinds.contains(names[*frame.rowNames])) {
      plans[*frame.rowNames] = {.kind = ColumnKind::label};
    }
    const bool same = std::ranges::equal(plans, request.plans, [](const Plan& a, const Plan& b) {
      return a.kind == b.kind && a.convention == b.convention;
    });
    request.plans = std::move(plans);
    return !same;
  }

  void planFromSample() {
    request.plans.resize(names.size());
    BodyRequest sample = request;
    sample.sampleOnly = true;
    sample.rowsExpected = 0;
    replan(readBody(grid, frame, sample, notices));
  }

  Body read() {
    Body body = readBody(grid, frame, request, notices);
    if (replan(body)) {
      body = {};
      body = readBody(grid, frame, request, notices);
    }
    for (std::size_t j = 0; j < names.size(); ++j) body.columns[j].plan = request.plans[j];
    return body;
  }
};

bool usesDecimalComma(const Body& body) {
  return std::ranges::any_of(body.columns, [](const Collector& column) {
    return column.plan.kind == ColumnKind::number && column.plan.convention == decimalComma;
  });
}

}  // namespace

Reading readTable(std::string text, const ReadOptions& options, TextOrigin origin,
                  const ReadProgress& progress) {
  checkOptions(options);
  const auto size = static_cast<double>(text.size());
  const bool fromRecords = origin == TextOrigin::records;
  Notices notices;
  if (fromRecords) {
    notices.callLines("Record", 0);
  } else if (text.substr(0, mostColumns).contains(cellSeparator)) {
    notices.callLines("Sheet row");
  }
  ReadOptions settled = options;
  if (fromRecords && options.transpose != true) settled.header = 1;
  const Layout layout = layoutOf(std::move(text), settled, notices);
  notices.follow(layout.grid);
  const Frame frame = frameOf(layout.grid, settled.header, notices);
  const auto names = distinctNames(frame);
  checkKinds(options, names);

  // The grid may be longer than the user's text, and a second pass must not move the bar back.
  double reported = 0;
  const auto report = [&](double done, double total) {
    const double bytes = std::floor(size * (done / total));
    if (progress && bytes > reported) progress(reported = bytes, size);
  };
  Passes passes{layout.grid,
                frame,
                names,
                options,
                notices,
                {.rowsExpected = layout.mostRows,
                 .keepLongRows = options.keepLongRows,
                 .mayHaveNotes = !fromRecords && layout.grid.columnLines.empty(),
                 .progress = report}};
  passes.planFromSample();
  Body body = passes.read();
  const auto totals = findTotalRows(body);
  if (!totals.empty() && !options.keepTotalRows) {
    for (const auto& total : totals) passes.request.omittedLines.push_back(total.line);
    body = {};
    body = passes.read();
  }
  if (body.lines.empty()) {
    refuse("noRows", "No row of data was found. Check the separator and the line of the names.");
  }
  tellOfRows(body, frame, options.keepLongRows, notices);
  askOfTotalRows(totals, options.keepTotalRows, notices);

  const ReadSettings settings{.separator = layout.separator,
                              .decimal = usesDecimalComma(body) ? "," : ".",
                              .header = frame.headerLine,
                              .transpose = !layout.grid.columnLines.empty()};
  Table table(finishColumns(body, frame, names, options, notices));
  if (table.columns().empty()) refuse("noRows", "Every cell is empty or marked as missing.");
  report(1, 1);
  return {std::move(table), std::move(notices).all(), settings};
}

}  // namespace regression
