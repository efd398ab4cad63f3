#include "bindings/expose.hpp"
#include "bindings/matrices.hpp"
#include "data/arrangement.hpp"
#include "data/cells.hpp"
#include "data/describe.hpp"
#include "data/distribution.hpp"
#include "data/edits.hpp"
#include "inference/column_tests.hpp"

namespace regression::bindings {

EMSCRIPTEN_BINDINGS(data) {
  expose<edited>("edited");
  expose<arranged>("arranged");
  expose<renamedIn>("renamedIn");
  expose<cellsOf>("cells");
  expose<distributionsOf>("distributions");
  expose<distributionOf>("distribution");
  expose<summarize>("summarize");
  expose<describe>("describe");
  expose<pointsOf>("points");
  expose<meanTest>("meanTest");
  expose<correlationTest>("correlation");
}

}  // namespace regression::bindings
