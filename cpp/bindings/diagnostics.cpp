#include "bindings/model_handle.hpp"
#include "diagnostics/assumptions.hpp"
#include "diagnostics/box_cox.hpp"
#include "diagnostics/collinearity.hpp"
#include "diagnostics/heteroscedasticity.hpp"
#include "diagnostics/lineup.hpp"
#include "diagnostics/normality.hpp"
#include "diagnostics/partial_plots.hpp"
#include "diagnostics/serial_correlation.hpp"
#include "diagnostics/shape_plots.hpp"
#include "diagnostics/specification.hpp"
#include "diagnostics/unusual_rows.hpp"

namespace regression::bindings {

EMSCRIPTEN_BINDINGS(diagnostics) {
  expose<rowsOf>("rows");
  expose<warningsOf>("warnings");
  expose<assumptionsOf>("assumptions");

  expose<resetOf>("reset");
  expose<lackOfFitOf>("lackOfFit");
  expose<breuschPaganOf>("breuschPagan");
  expose<whiteOf>("white");
  expose<shapiroWilkOf>("shapiroWilk");
  expose<jarqueBeraOf>("jarqueBera");
  expose<boxCoxOf>("boxCox");
  expose<durbinWatsonOf>("durbinWatson");
  expose<breuschGodfreyOf>("breuschGodfrey");
  expose<ljungBoxOf>("ljungBox");
  expose<pressOf>("press");
  expose<outlierOf>("outlier");
  expose<vifOf>("vif");
  expose<conditionNumberOf>("conditionNumber");

  expose<residualPlotOf>("residualPlot");
  expose<spreadPlotOf>("spreadPlot");
  expose<scaleLocationOf>("scaleLocation");
  expose<smoothsOf>("smooth");
  expose<lowessOf>("lowess");
  expose<addedVariableOf>("addedVariable");
  expose<componentResidualOf>("componentResidual");
  expose<quantilePlotOf>("qq");
  expose<envelopeOf>("envelope");
  expose<residualHistogramOf>("residualHistogram");
  expose<boxCoxProfileOf>("boxCoxProfile");
  expose<sequencePlotOf>("sequencePlot");
  expose<lagPlotOf>("lagPlot");
  expose<autocorrelationOf>("autocorrelation");
  expose<cookContoursOf>("cookContours");
  expose<influencePlotOf>("influencePlot");
  expose<influenceTableOf>("influenceTable");
  expose<predictorCorrelationsOf>("predictorCorrelations");
  expose<lineupOf>("lineup");
}

}  // namespace regression::bindings
