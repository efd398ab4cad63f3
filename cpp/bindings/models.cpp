#include "bindings/model_handle.hpp"
#include "formula/outline.hpp"
#include "inference/baseline.hpp"
#include "inference/best_linear_predictor.hpp"
#include "inference/coefficients.hpp"
#include "inference/effects.hpp"
#include "inference/findings.hpp"
#include "inference/prediction.hpp"
#include "inference/structure.hpp"
#include "inference/working.hpp"
#include "models/methods.hpp"
#include "models/statistics.hpp"

namespace regression::bindings {

EMSCRIPTEN_BINDINGS(models) {
  exposeHandle<Model>();
  expose<outlineOf>("outline");
  expose<formulaNames>("formulaNames");
  expose<fitModel>("fit");
  expose<+[](const Model& model) { return coefficientsOf(model.estimate()); }>("coefficients");
  exposeOffered<Offer::covariance,
                +[](const Model& model) { return covarianceOf(model.estimate()); }>("vcov");
  expose<+[](const Model& model) { return model.fit().summary; }>("summary");
  exposeOffered<Offer::sumsOfSquares,
                +[](const Model& model) { return model.fit().sumsOfSquares; }>("sumsOfSquares");
  expose<+[](const Model& model) { return model.droppedRows().numbers(); }>("droppedRows");
  expose<+[](const Model& model) { return model.fit().statistics; }>("statistics");
  expose<+[](const Model& model) { return model.fit().offers; }>("offers");
  expose<methodListings>("methods");
  expose<predict>("predict");
  expose<structureOf>("structure");
  expose<effectOf>("effect");
  expose<surfaceOf>("surface");
  exposeOffered<Offer::linear, findingsOf>("findings");
  exposeOffered<Offer::linear, baselineOf>("baseline");
  exposeOffered<Offer::leastSquares, designHeadOf>("design");
  exposeOffered<Offer::leastSquares, normalEquationsOf>("normalEquations");
  exposeOffered<Offer::leastSquares, standardizedCoefficientsOf>("standardizedCoefficients");
  exposeOffered<Offer::leastSquares, multipleCorrelationOf>("multipleCorrelation");
  expose<bestLinearPredictor>("bestLinearPredictor");
}

}  // namespace regression::bindings
