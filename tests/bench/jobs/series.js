// Errors that depend on one another in time, or by a given covariance.
import { drawsOf, mixedColumns, normalColumns } from "../data.js";
import { alone, methodRaces, stopsEarly } from "../method-races.js";

/** Gives the columns ARMA errors, of these φ and θ. */
const withErrors = (columnsOf, phi, theta) => (rows) => {
  const all = columnsOf(rows);
  const shocks = drawsOf(rows, 0.75).normal();
  const errors = new Float64Array(rows);
  const lagged = (weights, past, i) =>
    weights.reduce((sum, w, j) => sum + w * (past[i - j - 1] ?? 0), 0);
  for (let i = 0; i < rows; i++)
    errors[i] = shocks[i] + lagged(phi, errors, i) + lagged(theta, shocks, i);
  return { ...all, y: errors.map((error, i) => all.x1[i] + 0.3 * all.x2[i] + error) };
};

const logLik = (theirs) => ({ ours: ({ summary }) => [summary.logLik], theirs });
const arima = (...order) => ({
  options: { method: "arima", order },
  rFit: (formula) =>
    `arima(d$y, c(${order}), xreg = model.matrix(${formula}, d)[, -1], method = "ML")`,
  question: logLik("model$loglik"),
});
const gls = {
  options: { method: "gls" },
  packages: ["nlme"],
  rFit: (formula) => `gls(${formula}, d, corAR1(), method = "ML")`,
  question: logLik("model$logLik"),
  mostRowsInR: 1000,
};
const upTo = (most) => [100, 10_000, most];

export const races = methodRaces(
  {
    columns: withErrors(mixedColumns, [0.7], [0.3]),
    formula: "y ~ x1 + x2 + x3",
    tolerance: stopsEarly(1e-4),
    mostRowsInR: 10_000,
    ...arima(1, 0, 1),
  },
  {
    "AR(1) by GLS": { ...gls, sizes: [100, 1000, 10_000, 1_000_000] },
    "AR(1) by GLS, against arima()": { ...arima(1, 0, 0), options: gls.options, sizes: [10_000] },
    "GLS with a given covariance": {
      options(rows) {
        const places = Array.from({ length: rows }, (_, i) => i);
        const errorCovariance = places.map((i) => places.map((j) => 0.5 ** (Math.abs(i - j) / 50)));
        return { method: "gls", errorCovariance };
      },
      setup: "V <- toeplitz(0.5^((seq_len(nrow(d)) - 1) / 50))",
      rFit: (formula) =>
        `lm.fit((z <- backsolve(chol(V), cbind(d$y, model.matrix(${formula}, d)), transpose = TRUE))[, -1], z[, 1])`,
      question: {
        ours: ({ coefficients }) => [coefficients[1].estimate],
        theirs: "coef(model)[2]",
      },
      sizes: [2000],
    },
    "ARIMA(1, 0, 1)": {},
    "ARIMA(1, 0, 1), independent errors": {
      columns: withErrors(mixedColumns, [], []),
      sizes: [10_000, 100_000],
    },
    "ARIMA(2, 0, 2), 10 predictors": {
      ...arima(2, 0, 2),
      columns: withErrors((rows) => normalColumns(rows, 10), [1.2, -0.5], [0.4, 0.3]),
      formula: "y ~ .",
      sizes: [10_000, 100_000],
    },
    "ARIMA(5, 0, 5), far too high": {
      ...arima(5, 0, 5),
      refusal: "notConverged",
      sizes: upTo(100_000),
      question: alone(() => true),
    },
    "ARIMA(0, 1, 1), differenced once too often": {
      ...arima(0, 1, 1),
      columns: withErrors(mixedColumns, [], []),
      sizes: [10_000, 100_000],
      tolerance: stopsEarly(1e-3),
    },
    forecast: {
      question: {
        ours: (model) => model.forecast({ steps: 24, hold: true }).table.map((row) => row.stdError),
        theirs: "predict(model, 24, newxreg = d[rep(nrow(d), 24), c('x1', 'x2', 'x3')])$se",
      },
      tolerance: stopsEarly(1e-2),
      sizes: [100, 10_000],
    },
    "AIC of other orders": { question: alone((model) => model.arimaOrders), sizes: [100, 10_000] },
    "ARIMA assumptions": { question: alone((model) => model.assumptions() && model.errorSeries) },
  },
);
