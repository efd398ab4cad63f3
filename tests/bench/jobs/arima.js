// Regression with ARIMA(1, 0, 1) errors, with its standard errors. The maxima must be of one height.
import { normalColumns } from "../data.js";
import { fitRace } from "../fit-race.js";

/** Turns the columns' independent noise into ARMA errors, with φ = 0.7 and θ = 0.3. */
function withArmaErrors({ y, ...predictors }) {
  let [error, last] = [0, 0];
  const response = y.map((value, i) => {
    const mean = Object.values(predictors).reduce((sum, x) => sum + x[i], 0);
    error = 0.7 * error + (value - mean) + 0.3 * last;
    last = value - mean;
    return mean + error;
  });
  return { y: response, ...predictors };
}

export const races = [
  fitRace({
    title: "(1, 0, 1)",
    rows: 5000,
    columns: (rows) => withArmaErrors(normalColumns(rows, 3)),
    formula: "y ~ .",
    options: { method: "arima", order: [1, 0, 1] },
    rFit: 'arima(d$y, c(1, 0, 1), xreg = as.matrix(d[-1]), method = "ML")',
    question: { ours: (model) => [model.summary.logLik], theirs: "model$loglik" },
  }),
];
