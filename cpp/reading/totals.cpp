#include "reading/totals.hpp"

#include <algorithm>
#include <cmath>

#include "messages/wording.hpp"
#include "reading/text.hpp"

namespace regression::reading {
namespace {

/// Printed totals are of numbers that were rounded later.
constexpr double roundingSlack = 0.005;
constexpr int longestSummary = 10;

struct Candidate {
  const SummaryCell* cell = nullptr;
  bool amongNumbers = false;
  bool unique = false;
};

enum class Statistic { sum, mean };

class TotalSearch {
 public:
  explicit TotalSearch(const Body& body)
      : body_(body), rowCount_(static_cast<int>(body.lines.size())), isTotal_(rowCount_) {}

  std::vector<TotalRow> find() && {
    const auto candidates = candidatesByRow();
    tailStart_ = rowCount_;
    while (tailStart_ > std::max(1, rowCount_ - longestSummary) &&
           candidates[tailStart_ - 1].cell != nullptr) {
      --tailStart_;
    }
    std::vector<TotalRow> totals;
    int sectionStart = 0;
    for (int row = 0; row < rowCount_; ++row) {
      if (candidates[row].cell == nullptr) continue;
      if (isTotal(candidates[row], sectionStart)) {
        isTotal_[row] = 1;
        totals.push_back({body_.lines[row], candidates[row].cell->text});
      }
      sectionStart = row + 1;
    }
    return totals;
  }

  /// Whether the last row is exactly the sums of four or more above it, in every column.
  [[nodiscard]] bool endsInBareSums() const {
    bool any = false;
    for (const auto& column : body_.columns) {
      if (column.plan.kind != ColumnKind::number || std::isnan(column.numbers.back())) continue;
      if (!matches(column, 0, rowCount_ - 1, Statistic::sum, 1e-9, 4)) return false;
      any = true;
    }
    return any;
  }

 private:
  [[nodiscard]] std::vector<Candidate> candidatesByRow() const {
    std::vector<Candidate> candidates(rowCount_);
    for (const auto& column : body_.columns) {
      const bool numeric = column.plan.isNumeric();
      for (const auto& cell : column.summaryCells) {
        const bool unique = numeric || column.levelCounts[column.text.codes[cell.row]] == 1;
        if (candidates[cell.row].cell == nullptr) candidates[cell.row] = {&cell, numeric, unique};
      }
    }
    return candidates;
  }

  [[nodiscard]] bool matches(const Collector& column, int from, int row, Statistic statistic,
                             double slack, int fewestTerms) const {
    double sum = 0;
    int count = 0;
    int terms = 0;
    for (int i = from; i < row; ++i) {
      if (isTotal_[i] != 0 || std::isnan(column.numbers[i])) continue;
      sum += column.numbers[i];
      ++count;
      terms += column.numbers[i] != 0;
    }
    const double expected = statistic == Statistic::mean ? sum / count : sum;
    return terms >= fewestTerms &&
           std::abs(column.numbers[row] - expected) <= slack * std::abs(expected);
  }

  /// Whether half or more of the numbers in `row` are that statistic of the rows since `from`.
  [[nodiscard]] bool bearsOut(int from, int row, Statistic statistic) const {
    int present = 0;
    int matching = 0;
    for (const auto& column : body_.columns) {
      if (column.plan.kind != ColumnKind::number || std::isnan(column.numbers[row])) continue;
      ++present;
      const double slack = statistic == Statistic::mean ? 4 * roundingSlack : roundingSlack;
      matching += matches(column, from, row, statistic, slack, 2);
    }
    return matching > 0 && 2 * matching >= present;
  }

  [[nodiscard]] bool isTotal(const Candidate& candidate, int sectionStart) const {
    const auto& [row, label] = *candidate.cell;
    const bool inTail = row >= tailStart_;
    if (isTotalWord(label) && candidate.unique) return rowCount_ > 1;
    if (inTail && candidate.amongNumbers) return true;
    if (inTail && candidate.unique && rowCount_ - tailStart_ > 1) return true;
    if (inTail && bearsOut(0, row, Statistic::sum)) return true;
    if (isTotalWord(label) || interpret(label).type != CellType::summary) {
      return bearsOut(sectionStart, row, Statistic::sum);
    }
    const bool namesMean = !isAmong(folded(label), "|min|max|sd|");
    return inTail && candidate.unique && namesMean && bearsOut(0, row, Statistic::mean);
  }

  const Body& body_;
  int rowCount_;
  int tailStart_ = 0;  ///< of the candidates that end the table
  std::vector<char> isTotal_;
};

}  // namespace

std::vector<TotalRow> findTotalRows(const Body& body) {
  if (body.lines.empty()) return {};
  const auto isUnmarked = [](const Collector& column) { return column.summaryCells.empty(); };
  std::vector<TotalRow> totals;
  if (!std::ranges::all_of(body.columns, isUnmarked)) totals = TotalSearch(body).find();
  if (totals.empty() && TotalSearch(body).endsInBareSums()) totals.push_back({body.lines.back()});
  return totals;
}

void askOfTotalRows(const std::vector<TotalRow>& totals, bool keep, Notices& notices) {
  Lines lines;
  for (const auto& [line, label] : totals) lines.add(line, label);
  notices
      .tell("totalRow", lines,
            {lines.text.empty()
                 ? "The last row holds the sums of the columns"
                 : concat({"A row marked ", inQuotes(lines.text), " seems to sum up other rows"}),
             ". Fitted as an observation, it would distort the model."})
      .offerBoth("keepTotalRows", keep, "Keep it as data", "Leave it out");
}

}  // namespace regression::reading
