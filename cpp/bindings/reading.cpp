#include "bindings/expose.hpp"
#include "reading/read_table.hpp"

namespace regression::bindings {
namespace {

Table readBytes(const Bytes& text) { return readTable(text.content); }

}  // namespace

EMSCRIPTEN_BINDINGS(reading) { expose<readBytes>("readTable"); }

}  // namespace regression::bindings
