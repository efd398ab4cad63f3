#include "reading/columns.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "messages/wording.hpp"
#include "reading/labels.hpp"
#include "reading/text.hpp"

namespace regression::reading {
namespace {

void tellOfName(const Frame& frame, Heading heading, Notices& notices) {
  const int j = heading.position - 1;
  const std::string& given = frame.givenNames[j];
  if (given == heading.name || frame.headerLine == 0 || frame.rowNames == j) return;
  const std::string place = concat({"Column ", std::to_string(heading.position)});
  if (given.empty()) {
    notices.tell(
        "blankHeader", Heading{.position = heading.position},
        {place, " has no name, so it is called ", inQuotes(heading.name), ".",
         j < frame.leastSize ? "" : " Check that no separator is inside a number or a label."});
  } else {
    notices.tell("duplicateHeader", Heading{given, heading.position},
                 {place, " has this name too, so it is called ", inQuotes(heading.name), "."});
  }
}

void tellOfUnread(const Collector& column, Heading heading, Notices& notices) {
  const bool isDate = column.plan.kind == ColumnKind::date;
  const char* kind = isDate ? "notADate" : "notANumber";
  const char* wanted = isDate ? "a date" : "a number";
  for (const Lines& lines : column.unread) {
    const char* how = isValue(lines.text) ? " written like the others" : "";
    notices.tell(kind, lines,
                 {inQuotes(lines.text), " is not ", wanted, how, ", so it is read as missing."},
                 heading);
  }
  notices.tell(kind, column.otherUnread,
               {"More cells, such as ", inQuotes(column.otherUnread.text), ", do not hold ", wanted,
                " and are read as missing."},
               heading);
}

void askOfKind(const Collector& column, Heading heading, Notices& notices) {
  const Plan& plan = column.plan;
  const bool isNumber = plan.kind == ColumnKind::number;
  if (plan.mixed) {
    notices
        .tell("numbersAndText", heading,
              {"It has ", counted(column.evidence.numbers.cells, "number"), " and ",
               counted(column.evidence.words + column.evidence.dates.cells, "other cell"), "."})
        .offer("Read numbers, with the other cells missing", isNumber, "kinds", "\"number\"")
        .offer("Read categories", !plan.isNumeric(), "kinds", "\"category\"");
  } else if (plan.dayCodes) {
    notices
        .tell("datesAsNumbers", heading,
              {"Its numbers look like dates: a spreadsheet’s count of days, or the year, month and "
               "day run together."})
        .offer("They are dates", plan.kind == ColumnKind::date, "kinds", "\"date\"")
        .offer("They are numbers", isNumber, "kinds", "\"number\"");
  }
}

void askOfConvention(const Collector& column, Heading heading, Notices& notices) {
  if (!column.plan.conventionInDoubt) return;
  const bool first = column.plan.convention == 0;
  if (column.plan.kind == ColumnKind::date) {
    const std::string& example = column.evidence.dates.example;
    notices
        .tell("dayMonthOrder", heading,
              {inQuotes(example), " could have its day or its month first."}, example)
        .offer("Day first", first, "dateOrder", "\"dayFirst\"")
        .offer("Month first", !first, "dateOrder", "\"monthFirst\"");
    return;
  }
  const std::string& example = column.evidence.numbers.example;
  const bool comma = column.evidence.numbers.unclear[decimalComma] > 0;
  notices
      .tell("thousandsOrDecimal", heading,
            {"The ", comma ? "comma" : "point", " in ",
             example.empty() ? "its numbers" : inQuotes(example),
             " could group thousands or start the decimals."},
            example)
      .offer(comma ? "The comma groups thousands" : "The point starts the decimals", first,
             "decimal", "\".\"")
      .offer(comma ? "The comma starts the decimals" : "The point groups thousands", !first,
             "decimal", "\",\"");
}

void tellOfSigns(const Evidence& evidence, Heading heading, Notices& notices) {
  const std::string_view unit = evidence.unit;
  if (isAmong(unit, "|%|％|")) {
    notices.tell("percentAsShown", heading,
                 {"Percentages are read as they are shown: 1.5% is 1.5, not 0.015."});
  } else if (!unit.empty() && !isCurrency(unit)) {
    notices.tell("unitDropped", heading,
                 {"The unit ", inQuotes(unit), " is dropped from its numbers."}, unit);
  }
  if (evidence.bracketed > 0 && evidence.bracketed == evidence.numbers.cells) {
    notices.tell("bracketsAsNegative", heading,
                 {"All its numbers are in brackets, and are read as negative, as in accounts."});
  }
}

/// Asks about −999 and the like, where they lie far below every other value.
Column withMissingCodeSettled(Column column, const Body& body, Heading heading, bool keep,
                              Notices& notices) {
  const double code = column.extent().min;
  if (!std::ranges::contains(std::array{-99.0, -999.0, -9999.0, -99999.0, -999.9}, code) ||
      column.extent().max == code) {
    return column;
  }
  std::vector<double> numbers(column.numbers().begin(), column.numbers().end());
  const std::string text = numberText(code);
  Lines lines;
  for (std::size_t row = 0; row < numbers.size(); ++row) {
    if (numbers[row] == code) {
      lines.add(body.lines[row], text);
      numbers[row] = missingNumber;
    } else if (numbers[row] < code / 4) {
      return column;
    }
  }
  notices
      .tell("missingCode", lines,
            {inQuotes(text), " is far below the other values, and is often a code for missing."},
            heading)
      .offerBoth("keepMissingCodes", keep, "It is a number", "It is missing");
  return keep ? column : Column::ofNumbers(column.name(), std::move(numbers));
}

bool isEmpty(const Collector& column) {
  const Evidence& seen = column.evidence;
  return seen.numbers.cells + seen.dates.cells + seen.words + seen.placeholders == 0;
}

}  // namespace

std::vector<Column> finishColumns(Body& body, const Frame& frame,
                                  std::span<const std::string> names, const ReadOptions& options,
                                  Notices& notices) {
  std::vector<Column> columns;
  for (int j = 0; j < frame.width(); ++j) {
    Collector& column = body.columns[j];
    if (frame.givenNames[j].empty() && isEmpty(column)) continue;
    const Heading heading{names[j], j + 1};
    tellOfName(frame, heading, notices);
    askOfKind(column, heading, notices);
    askOfConvention(column, heading, notices);
    tellOfUnread(column, heading, notices);
    if (column.plan.kind == ColumnKind::number) {
      tellOfSigns(column.evidence, heading, notices);
      columns.push_back(
          withMissingCodeSettled(Column::ofNumbers(names[j], std::move(column.numbers)), body,
                                 heading, options.keepMissingCodes, notices));
    } else if (column.plan.kind == ColumnKind::date) {
      columns.push_back(Column::ofDates(names[j], std::move(column.numbers)));
    } else {
      columns.push_back(textColumn(column, heading, options, notices));
    }
  }
  return columns;
}

}  // namespace regression::reading
