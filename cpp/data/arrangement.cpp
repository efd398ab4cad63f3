#include "data/arrangement.hpp"

#include <algorithm>
#include <utility>

#include "data/cells.hpp"
#include "data/edits.hpp"
#include "formula/names.hpp"
#include "formula/summaries.hpp"
#include "formula/tokens.hpp"
#include "messages/wording.hpp"
#include "table/plain_data.hpp"

namespace regression {
namespace {

Rows without(const Rows& rows, const std::vector<int>& numbers, int rowCount) {
  if (numbers.empty()) return rows;
  std::vector<bool> named(rowCount);
  for (const int number : numbers) {
    checkRowNumber(number, rowCount);
    named[number - 1] = true;
  }
  return rows.where([&](int row) { return !named[row]; });
}

/// A refusal starts with `subject`, since the expression may not be in front of the user.
Column valueOf(const std::string& source, const Table& table, const Rows& rows,
               std::string_view subject) {
  try {
    const Expression expression = frozen(readExpression(source, table), table.columns(), rows);
    if (namesIn(expression).empty()) refuse("syntax", "It must use a column, row by row.");
    return evaluate(expression, table.columns());
  } catch (const Refusal& refusal) {
    Message reason = refusal.reason();
    reason.message = concat({subject, ": ", reason.message});
    throw Refusal(std::move(reason));
  }
}

Column withReference(const Column& column, const std::string& level) {
  CodedText text{{column.codes().begin(), column.codes().end()}, column.levels()};
  const auto found = std::ranges::find(text.levels, level);
  if (found == text.levels.end() || column.kind() != ColumnKind::category) return column;
  const auto reference = found - text.levels.begin();
  std::rotate(text.levels.begin(), found, found + 1);
  for (auto& code : text.codes) {
    code = code == reference ? 0 : code + (code >= 0 && code < reference ? 1 : 0);
  }
  return codedColumn(column.name(), ColumnKind::category, std::move(text));
}

Rows filtered(const Table& table, const Rows& rows, const std::string& filter) {
  const Column passes = valueOf(filter, table, rows, "In the filter");
  if (!passes.isLogical()) {
    refuse("notLogical",
           "A filter is a condition that is true or false for each row, such as x > 5 or "
           "group == \"A\".");
  }
  return rows.where([&](int row) { return passes.codes()[row] == 1; });
}

}  // namespace

Table arranged(const Table& table, const Arrangement& arrangement) {
  const int rowCount = table.rowCount();
  Rows rows = without(table.usedRows(), arrangement.deleted, rowCount);
  std::vector<Column> columns = table.columns();
  for (const auto& [name, expression] : arrangement.computed) {
    checkNewName(columns, name);
    columns.push_back(
        valueOf(expression, {columns, rowCount}, rows, "In the column " + inQuotes(name))
            .renamed(name));
  }
  if (!arrangement.filter.empty()) rows = filtered({columns, rowCount}, rows, arrangement.filter);
  for (const auto& [name, level] : arrangement.references) {
    const auto found = std::ranges::find(columns, name, &Column::name);
    if (found != columns.end()) *found = withReference(*found, level);
  }
  return Table(std::move(columns), rowCount)
      .withUsedRows(without(rows, arrangement.excluded, rowCount));
}

std::string renamedIn(const std::string& source, const std::string& column,
                      const std::string& name) {
  std::vector<Token> tokens;
  try {
    tokens = tokensOf(source);
  } catch (const Refusal&) {
    return source;  // Half typed: there is nothing sure to change.
  }
  std::string result = source;
  for (auto i = std::ssize(tokens) - 2; i >= 0; --i) {
    const Token& token = tokens[i];
    const bool isName =
        token.kind == Token::Kind::quotedName ||
        (token.kind == Token::Kind::name && !tokens[i + 1].is("(") && !tokens[i + 1].is("="));
    if (isName && token.text == column) result = replacedAt(result, token.span, formulaName(name));
  }
  return result;
}

}  // namespace regression
