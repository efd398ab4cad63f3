#include "bindings/expose.hpp"
#include "bindings/matrices.hpp"
#include "inference/inner_products.hpp"
#include "simulate/bivariate.hpp"

namespace regression::bindings {

EMSCRIPTEN_BINDINGS(geometry) {
  expose<innerProducts>("innerProducts");
  expose<bivariateDensity>("bivariateDensity");
}

}  // namespace regression::bindings
