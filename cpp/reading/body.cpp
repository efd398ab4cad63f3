#include "reading/body.hpp"

#include <algorithm>
#include <utility>

#include "messages/wording.hpp"
#include "reading/records.hpp"
#include "reading/text.hpp"

namespace regression::reading {
namespace {

constexpr std::size_t progressStep = 1 << 22;
constexpr std::size_t longestFootnote = 200;

/// What a record is, if rows follow it and if none do.
enum class Role { row, noteIfLast, note, newHeader };

bool startsLikeNote(std::string_view cell) {
  const std::string lower = folded(cell.substr(0, 12));
  std::string_view start = lower;
  return !takeAny(start, "|source|note|quelle|*|†|©|# |").empty() || cell.contains(": ") ||
         cell.ends_with(':') || std::ranges::count(cell, ' ') > 3;
}

class BodyReader {
 public:
  BodyReader(const Grid& grid, const Frame& frame, const BodyRequest& request,
             const Notices& notices)
      : grid_(grid), frame_(frame), request_(request), notices_(notices) {
    // Short records are filled out, and must not be allowed to fill the memory.
    mostRows_ = (grid.text.size() + (1 << 22)) / frame.width();
    const std::size_t capacity = std::min(request.rowsExpected, mostRows_);
    body_.columns.reserve(request.plans.size());
    for (const Plan& plan : request.plans) body_.columns.emplace_back(plan, capacity);
    body_.lines.reserve(capacity);
    const auto key = std::ranges::find(frame.holdsValues, 1);
    keyHoldsValues_ = key != frame.holdsValues.end();
    key_ = keyHoldsValues_ ? static_cast<int>(key - frame.holdsValues.begin()) : frame.width() - 1;
  }

  Body read() && {
    const std::string_view text = grid_.text;
    Scanner scanner(text.substr(frame_.bodyStart), grid_.separator, frame_.bodyLine);
    std::size_t nextReport = progressStep;
    int lastLine = frame_.bodyLine;
    for (Record record; scanner.next(record); lastLine = record.line) {
      gaps_ += record.line > lastLine + 1;
      afterBlank_ = record.line > lastLine + 1 || (afterBlank_ && !doubtful_.empty());
      take(record);
      if (body_.secondTable.count > 0) break;
      const auto done = static_cast<std::size_t>(record.source.data() - text.data());
      if (request_.sampleOnly && body_.lines.size() >= sampleRows) break;
      if (done >= nextReport && request_.progress) {
        request_.progress(static_cast<double>(done), static_cast<double>(text.size()));
        nextReport = done + progressStep;
      }
    }
    for (const auto& [record, role] : doubtful_) addNote(body_.notesBelow, record);
    for (auto& column : body_.columns) column.finish();
    return std::move(body_);
  }

 private:
  void take(const Record& record) {
    if (record.unclosedQuoteLine > 0) checkQuotes(record.unclosedQuoteLine, notices_);
    const Role role = isOrdinary(record) || !request_.mayHaveNotes ? Role::row : roleOf(record);
    if (role == Role::row && !doubtful_.empty() && doubtful_.back().second == Role::newHeader) {
      addNote(body_.secondTable, doubtful_.back().first);
      doubtful_.pop_back();
      return;
    }
    if (role == Role::row || doubtful_.size() == longestFootnote) {
      for (const auto& [earlier, itsRole] : doubtful_) {
        if (itsRole == Role::note) {
          addNote(body_.notesWithin, earlier);
        } else {
          addRow(earlier);
        }
      }
      doubtful_.clear();
    }
    if (role == Role::row) {
      addRow(record);
    } else {
      doubtful_.emplace_back(record, role);
    }
  }

  /// A quick test that nearly every row passes.
  [[nodiscard]] bool isOrdinary(const Record& record) const {
    const auto cell = record.cell(key_);
    if (record.size() != frame_.usualSize || cell.empty()) return false;
    return !keyHoldsValues_ || (isDigit(cell.back()) && (isDigit(cell[0]) || cell[0] == '-'));
  }

  [[nodiscard]] Role roleOf(const Record& record) const {
    int values = 0;
    int misplaced = 0;
    for (int j = 0; j < std::min(record.size(), frame_.width()); ++j) {
      if (frame_.holdsValues[j] == 0 || record.cells[j].empty()) continue;
      ++(isWord(record.cells[j]) ? misplaced : values);
      if (values > 0 && misplaced == 0 && record.size() == frame_.usualSize) return Role::row;
    }
    const auto first = *std::ranges::find_if_not(record.cells, &std::string_view::empty);
    if (!isWord(first) || isTotalWord(first)) return Role::row;
    const bool uneven = record.size() < frame_.leastSize || record.extent() > frame_.width();
    if (values > 0) {
      const bool sparse = uneven || 2 * record.filled() <= frame_.width();
      const bool apart = startsLikeNote(first) || (afterBlank_ && misplaced > 0);
      return sparse && apart ? Role::noteIfLast : Role::row;
    }
    return roleWithoutValues(record, first, uneven, misplaced);
  }

  /// `misplaced` counts its words where the rows have values.
  [[nodiscard]] Role roleWithoutValues(const Record& record, std::string_view first, bool uneven,
                                       int misplaced) const {
    const bool alone = record.filled() == 1 && frame_.width() > 1;
    if (repeatsHeader(record) || (first.starts_with('#') && (uneven || misplaced > 0)) ||
        (alone && (uneven || misplaced > 0))) {
      return Role::note;
    }
    if (afterBlank_ && misplaced > 1 && 2 * gaps_ <= body_.lines.size()) return Role::newHeader;
    const bool apart = afterBlank_ || startsLikeNote(first);
    return (uneven && keyHoldsValues_) || (apart && (alone || misplaced > 0)) ? Role::noteIfLast
                                                                              : Role::row;
  }

  [[nodiscard]] bool repeatsHeader(const Record& record) const {
    for (int j = 0; j < frame_.width(); ++j) {
      if (record.cell(j) != frame_.givenNames[j]) return false;
    }
    return true;
  }

  static void addNote(Lines& notes, const Record& record) {
    notes.add(record.line, *std::ranges::find_if_not(record.cells, &std::string_view::empty));
  }

  void addRow(const Record& record) {
    if (std::ranges::binary_search(request_.omittedLines, record.line)) return;
    if (record.size() > frame_.width() && record.extent() > frame_.width()) {
      body_.longRows.add(record.line, record.source);
      if (!request_.keepLongRows) return;
    }
    if (record.size() < frame_.leastSize) body_.shortRows.add(record.line);
    if (record.separatorsInQuotes >= std::max(frame_.usualSize - 1, 1)) {
      body_.quotedOverRows.add(record.line);
    }
    if (body_.lines.size() == mostRows_) {
      notices_.refuseAt("tooFewFields", record.line,
                        "Most rows up to here have far fewer cells than there are names. Check the "
                        "separator and the line of the names.");
    }
    collectRow(body_.columns, record.cells, record.line, grid_.text);
    body_.lines.push_back(record.line);
  }

  const Grid& grid_;
  const Frame& frame_;
  const BodyRequest& request_;
  const Notices& notices_;
  Body body_;
  std::size_t mostRows_ = 0;
  int key_ = 0;  ///< the column that `isOrdinary` looks at
  bool keyHoldsValues_ = false;
  bool afterBlank_ = false;
  std::size_t gaps_ = 0;                           ///< runs of blank lines so far
  std::vector<std::pair<Record, Role>> doubtful_;  ///< since the last row
};

}  // namespace

Body readBody(const Grid& grid, const Frame& frame, const BodyRequest& request,
              const Notices& notices) {
  return BodyReader(grid, frame, request, notices).read();
}

void tellOfRows(const Body& body, const Frame& frame, bool keepLongRows, Notices& notices) {
  const std::string columns = counted(frame.width(), "column");
  notices.tell("tooFewFields", body.shortRows,
               {"There are too few cells for the ", columns,
                ", so the last are read as missing. Check that no earlier cell was skipped."});
  notices
      .tell("tooManyFields", body.longRows,
            {"There are too many cells for the ", columns, " in ", inQuotes(body.longRows.text),
             ". A separator inside a number or a label does this; put that cell in quotes."})
      .offerBoth("keepLongRows", keepLongRows, "Keep the row, without its last cells",
                 "Leave the row out");
  notices.tell("secondTable", body.secondTable,
               {"Another table seems to start here, with ", inQuotes(body.secondTable.text),
                ", and is left out. To read it, choose this line for the names."});
  notices.tell("quoteOverRows", body.quotedOverRows,
               {"A cell in quotation marks runs on over what looks like another row. If the marks "
                "are stray, remove them."});
  notices.tell(
      "skippedWithin", body.notesWithin,
      {"Text among the rows is left out, starting with ", inQuotes(body.notesWithin.text), "."});
  notices.tell(
      "skippedBelow", body.notesBelow,
      {"Text below the table is left out, starting with ", inQuotes(body.notesBelow.text), "."});
}

}  // namespace regression::reading
