#include "bindings/expose.hpp"
#include "table/plain_data.hpp"

namespace regression::bindings {

EMSCRIPTEN_BINDINGS(tables) {
  exposeHandle<Table>();
  expose<checkTableSize>("checkTableSize");
  expose<tableOf>("tableOf");
  expose<shapeOf>("shapeOf");
  expose<snapshotOf>("snapshot");
  expose<plainColumn>("plainColumn");
}

}  // namespace regression::bindings
