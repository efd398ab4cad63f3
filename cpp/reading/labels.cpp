#include "reading/labels.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "messages/wording.hpp"
#include "numeric/order.hpp"
#include "reading/text.hpp"
#include "table/recoding.hpp"

namespace regression::reading {
namespace {

/// Moves each level's rows to level `target[level]`, or to missing, and drops the emptied levels.
void mergeLevels(Collector& column, const std::vector<std::int32_t>& target) {
  std::vector<std::int32_t> newCode(target.size(), missingCode);
  std::vector<std::string> levels;
  for (std::int32_t code = 0; code < std::ssize(target); ++code) {
    if (target[code] != code) continue;
    newCode[code] = static_cast<std::int32_t>(levels.size());
    levels.push_back(std::move(column.text.levels[code]));
  }
  column.levelCounts.assign(levels.size(), 0);
  column.text.levels = std::move(levels);
  for (auto& code : column.text.codes) {
    if (code != missingCode) code = target[code];
    if (code == missingCode) continue;
    code = newCode[code];
    ++column.levelCounts[code];
  }
}

/// Beside these, NA is likely North America or Namibia.
bool isPlaceCode(std::string_view label) {
  return label.size() <= 5 && isAmong(label, "|EU|EMEA|APAC|LATAM|AF|OC|SA|ZA|ZM|BW|NG|NZ|GB|FR|");
}

void settleMissingMarks(Collector& column, Heading heading, const ReadOptions& options,
                        Notices& notices) {
  const auto& levels = column.text.levels;
  if (std::ranges::none_of(levels, isMissingLabel)) return;
  const bool inDoubt =
      std::ranges::contains(levels, "NA") && std::ranges::any_of(levels, isPlaceCode);
  const bool keep = options.keepNaLabel.value_or(inDoubt);
  if (inDoubt) {
    notices
        .tell("naLabel", heading,
              {"“NA” could mark a missing value, or be a code like the others, such as North "
               "America or Namibia."},
              "NA")
        .offerBoth("keepNaLabel", keep, "It is a label", "It is missing");
  }
  std::vector<std::int32_t> target(levels.size());
  for (std::int32_t code = 0; code < std::ssize(levels); ++code) {
    const bool missing = isMissingLabel(levels[code]) && !(keep && levels[code] == "NA");
    target[code] = missing ? missingCode : code;
  }
  mergeLevels(column, target);
}

/// For each level, the commonest of those that differ from it only by case.
std::vector<std::int32_t> commonestSpellings(const Collector& column) {
  Dictionary dictionary;
  std::vector<std::string> spellings;
  std::vector<std::int32_t> leaders;
  std::vector<std::int32_t> target;
  for (std::int32_t code = 0; const auto& level : column.text.levels) {
    const auto group = target.emplace_back(dictionary.codeOf(folded(level), spellings));
    if (group == std::ssize(leaders)) leaders.push_back(code);
    if (column.levelCounts[code] > column.levelCounts[leaders[group]]) leaders[group] = code;
    ++code;
  }
  for (auto& group : target) group = leaders[group];
  return target;
}

void settleCase(Collector& column, Heading heading, const ReadOptions& options, Notices& notices) {
  const auto target = commonestSpellings(column);
  const auto& levels = column.text.levels;
  std::vector<std::int32_t> strays;
  for (std::int32_t code = 0; code < std::ssize(levels); ++code) {
    if (target[code] != code) strays.push_back(code);
  }
  if (strays.empty()) return;
  // If case is all that tells the labels apart, as with genotypes AA, Aa and aa, it is meant.
  const bool merge = options.mergeLabelCase.value_or(strays.size() + 1 < levels.size());
  for (const auto code : strays) {
    notices
        .tell("labelsDifferByCase", heading,
              {inQuotes(levels[code]), " and ", inQuotes(levels[target[code]]),
               " differ only in their capitals."},
              levels[code])
        .offerBoth("mergeLabelCase", merge, "Merge them under the commonest spelling",
                   "Keep them apart");
  }
  if (merge) mergeLevels(column, target);
}

/// 2 before 10, as R's factor() has it, since the first level is the reference.
CodedText inOrderOfValue(CodedText text) {
  std::vector<double> values;
  for (const auto& level : text.levels) {
    const auto [first, second] = interpret(level).readings;
    values.push_back(!std::isnan(first) ? first : !std::isnan(second) ? second : INFINITY);
  }
  return withLevels(std::move(text), orderOf(values));
}

bool isTruthValue(std::string_view label) {
  return isAmong(label, "|TRUE|FALSE|True|False|true|false|");
}

bool isLogical(const CodedText& text) {
  return !text.levels.empty() && std::ranges::all_of(text.levels, isTruthValue);
}

}  // namespace

Column categoryColumn(std::string name, CodedText text) {
  if (!isLogical(text)) {
    return Column::ofCategories(std::move(name), withSortedLevels(std::move(text)));
  }
  for (auto& code : text.codes) {
    if (code != missingCode) code = (text.levels[code][0] | 0x20) == 't';
  }
  return Column::ofLogicals(std::move(name), std::move(text.codes));
}

Column textColumn(Collector& collected, Heading heading, const ReadOptions& options,
                  Notices& notices) {
  const std::string name(heading.name);
  settleMissingMarks(collected, heading, options, notices);
  CodedText& text = collected.text;
  if (collected.plan.kind == ColumnKind::label) return Column::ofLabels(name, std::move(text));
  if (isLogical(text)) return categoryColumn(name, std::move(text));

  const bool forced = options.kinds.contains(name);
  if (forced && collected.evidence.words + collected.evidence.placeholders == 0) {
    return Column::ofCategories(name, inOrderOfValue(std::move(text)));
  }
  const bool repeats = std::ranges::any_of(collected.levelCounts, [](int n) { return n > 1; });
  // Among many distinct names, such as generated keys, two may differ by case by chance.
  if (forced || repeats || text.levels.size() <= sampleRows) {
    settleCase(collected, heading, options, notices);
  }
  return forced ? categoryColumn(name, std::move(text)) : Column::ofText(name, std::move(text));
}

}  // namespace regression::reading
