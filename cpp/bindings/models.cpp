#include "bindings/model_handle.hpp"
#include "formula/outline.hpp"
#include "inference/anova.hpp"
#include "inference/baseline.hpp"
#include "inference/best_linear_predictor.hpp"
#include "inference/coefficients.hpp"
#include "inference/effects.hpp"
#include "inference/findings.hpp"
#include "inference/prediction.hpp"
#include "inference/structure.hpp"
#include "inference/working.hpp"

namespace regression::bindings {

EMSCRIPTEN_BINDINGS(models) {
  exposeHandle<Model>();
  expose<outlineOf>("outline");
  expose<formulaNames>("formulaNames");
  expose<fitModel>("fit");
  expose<+[](const Model& model) { return coefficientsOf(model.estimate()); }>("coefficients");
  expose<+[](const Model& model) { return covarianceOf(model.estimate()); }>("vcov");
  expose<+[](const Model& model) { return model.fit().summary; }>("summary");
  expose<+[](const Model& model) { return model.fit().sumsOfSquares; }>("sumsOfSquares");
  expose<+[](const Model& model) { return model.droppedRows().numbers(); }>("droppedRows");
  expose<predict>("predict");
  expose<structureOf>("structure");
  expose<effectOf>("effect");
  expose<surfaceOf>("surface");
  expose<findingsOf>("findings");
  expose<baselineOf>("baseline");
  expose<designHeadOf>("design");
  expose<normalEquationsOf>("normalEquations");
  expose<standardizedCoefficientsOf>("standardizedCoefficients");
  expose<multipleCorrelationOf>("multipleCorrelation");
  expose<guessOf>("guess");
  expose<anovaOf>("anova");
  expose<bestLinearPredictor>("bestLinearPredictor");
}

}  // namespace regression::bindings
