// Any text, with any options, gives a sound table or a refusal.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "messages/refusal.hpp"
#include "reading/conversion.hpp"
#include "reading/read_table.hpp"

namespace {

using namespace regression;

/// A first byte past ASCII picks options, so that the files in tests/inputs are read as they are.
ReadOptions takeOptions(std::string& text) {
  ReadOptions options;
  if (text.size() < 2 || (text[0] & 0x80) == 0) return options;
  const unsigned bits = (text[0] & 0x7F) | ((text[1] & 0xFF) << 7);
  text.erase(0, 2);
  const auto has = [&](int bit) { return ((bits >> bit) & 1) != 0; };
  if (has(0)) options.separator = std::string(",;\t ").substr((bits >> 1) & 3, has(3));
  if (has(4)) options.header = static_cast<int>((bits >> 5) & 3);
  if (has(7)) options.transpose = has(8);
  if (has(9)) options.decimal = ",";
  if (has(10)) options.kinds["x"] = static_cast<ColumnKind>((bits >> 11) & 3);
  options.keepLongRows = options.keepTotalRows = has(13);
  options.keepMissingCodes = has(14);
  return options;
}

void require(bool holds) {
  if (!holds) std::abort();
}

void checkColumn(const Column& column, int rowCount) {
  require(column.size() == rowCount && !column.name().empty());
  for (const auto code : column.codes()) {
    require(code >= missingCode && code < std::ssize(column.levels()));
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string text(data, data + size);
  const ReadOptions options = takeOptions(text);
  try {
    const Reading reading = readTable(text, options, static_cast<TextOrigin>(size % 16 == 0));
    require(reading.table.rowCount() > 0);
    for (const Column& column : reading.table.columns()) {
      checkColumn(column, reading.table.rowCount());
      checkColumn(withKind(column, static_cast<ColumnKind>(size % 4)), reading.table.rowCount());
    }
    for (const Notice& notice : reading.notices) require(!notice.message.empty());
  } catch (const Refusal& refusal) {
    require(!refusal.reason().message.empty());
  }
  return 0;
}
