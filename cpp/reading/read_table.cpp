#include "reading/read_table.hpp"

#include <fast_float/fast_float.h>

#include <map>

namespace regression {
namespace {

Column columnOf(const std::vector<std::string>& cells) {
  std::vector<double> numbers;
  CodedText text;
  std::map<std::string, int> codes;
  bool numeric = true;
  for (const auto& cell : std::span(cells).subspan(1)) {
    double value = missingNumber;
    int code = missingCode;
    if (!cell.empty() && cell != "NA") {
      const char* end = cell.data() + cell.size();
      numeric &= fast_float::from_chars(cell.data(), end, value).ptr == end;
      const auto [entry, added] = codes.emplace(cell, codes.size());
      if (added) text.levels.push_back(cell);
      code = entry->second;
    }
    numbers.push_back(value);
    text.codes.push_back(code);
  }
  return numeric ? Column::ofNumbers(cells[0], numbers) : Column::ofText(cells[0], text);
}

}  // namespace

Table readTable(std::string_view text) {
  const char separator = text.substr(0, text.find('\n')).contains('\t') ? '\t' : ',';
  std::vector<std::vector<std::string>> cells;
  std::string cell;
  std::size_t position = 0;
  bool quoted = false;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    const char c = i < text.size() ? text[i] : '\n';
    if (c == '"') {
      if (!quoted && i > 0 && text[i - 1] == '"') cell += c;
      quoted = !quoted;
    } else if (quoted || (c != separator && c != '\n' && c != '\r')) {
      cell += c;
    } else if (c == separator || position > 0 || !cell.empty()) {
      if (position == cells.size()) cells.emplace_back();
      cells[position].push_back(cell);
      cell.clear();
      position = c == separator ? position + 1 : 0;
    }
  }
  std::vector<Column> columns;
  columns.reserve(cells.size());
  for (const auto& column : cells) columns.push_back(columnOf(column));
  return Table(columns);
}

}  // namespace regression
