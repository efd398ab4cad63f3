#include "bindings/model_handle.hpp"
#include "simulate/divisors.hpp"
#include "simulate/samples.hpp"
#include "simulate/true_model.hpp"

namespace regression::bindings {

EMSCRIPTEN_BINDINGS(simulation) {
  expose<simulatedTable>("simulatedTable");
  expose<divisorsOf>("divisors");
  exposeOffered<Offer::leastSquares, samplesOf>("samples");
}

}  // namespace regression::bindings
