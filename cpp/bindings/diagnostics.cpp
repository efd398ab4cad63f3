#include "bindings/model_handle.hpp"
#include "diagnostics/influence.hpp"
#include "diagnostics/residual_plots.hpp"

namespace regression::bindings {

EMSCRIPTEN_BINDINGS(diagnostics) {
  expose<rowsOf>("rows");
  expose<warningsOf>("warnings");
  expose<quantilePlotOf>("qq");
  expose<scaleLocationOf>("scaleLocation");
  expose<cookContoursOf>("cookContours");
}

}  // namespace regression::bindings
