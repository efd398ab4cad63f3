#include "bindings/model_handle.hpp"
#include "inference/guess.hpp"

namespace regression::bindings {

EMSCRIPTEN_BINDINGS(guessing) {
  exposeOffered<Offer::leastSquares, guessOf>("guess");
  exposeOffered<Offer::leastSquares, sketchOf>("guessSketch");
  exposeOffered<Offer::leastSquares, contoursOf>("guessContours");
}

}  // namespace regression::bindings
