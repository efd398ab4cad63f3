#include "bindings/expose.hpp"
#include "simulate/true_model.hpp"

namespace regression::bindings {

EMSCRIPTEN_BINDINGS(simulation) { expose<simulatedTable>("simulatedTable"); }

}  // namespace regression::bindings
