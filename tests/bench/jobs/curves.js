// Nonlinear least squares and the smoothers.
import { drawsOf, mixedColumns } from "../data.js";
import { alone, estimates, methodRaces, stopsEarly, within } from "../method-races.js";

function columns(rows) {
  const all = mixedColumns(rows);
  const { x1, x2, x3 } = all;
  const { column } = drawsOf(rows);
  return {
    ...all,
    rate: column((i, { normal }) => 9 / (1 + Math.exp((0.5 - x1[i]) / 0.7)) + normal()),
    wave: column(
      (i, { normal }) => Math.sin(2 * x1[i]) + Math.log(x2[i]) / 4 + Math.cos(x3[i] / 9) + normal(),
    ),
  };
}

const logistic = "rate ~ top/(1 + exp((middle - x1)/width))";
const sigma = (theirs) => ({ ours: ({ summary }) => [summary.sigma], theirs });
const smooth = (method) => ({ options: { method }, question: alone((model) => model.smoothing) });

export const races = methodRaces(
  { columns, formula: "wave ~ x1" },
  {
    "nonlinear, from a start": {
      formula: logistic,
      options: { method: "nls", start: { top: 7, middle: 0, width: 1 } },
      rFit: `nls(${logistic}, d, list(top = 7, middle = 0, width = 1))`,
      tolerance: stopsEarly(1e-4),
    },
    "nonlinear, with no start": {
      formula: logistic,
      options: { method: "nls" },
      rFit: "nls(rate ~ SSlogis(x1, top, middle, width), d)",
      question: { ours: estimates, theirs: "coef(summary(model))[, 1]" },
      tolerance: stopsEarly(1e-4),
      mostRowsInR: 10_000,
    },
    loess: {
      options: { method: "loess", span: 0.3 },
      rFit: "loess(wave ~ x1, d, span = 0.3)",
      question: sigma("model$s"),
      tolerance: within(1e-2, "R interpolates a few local fits, and approximates the traces"),
      mostRowsInR: 10_000,
    },
    "loess, cross-validated": smooth("loess"),
    kernel: {
      options: { method: "kernel", bandwidth: 0.25, degree: 0 },
      rFit: 'ksmooth(d$x1, d$wave, "normal", 0.25 * 4 * qnorm(0.75), x.points = d$x1)',
      question: {
        ours: (model) => [Math.hypot(...model.rows({ columns: ["fitted"] }).fitted.slice(0, 100))],
        theirs: "sqrt(sum(model$y[rank(d$x1)[1:100]]^2))",
      },
      tolerance: within(1e-3, "R cuts the kernel off at four standard deviations"),
      mostRowsInR: 10_000,
    },
    "kernel, cross-validated": smooth("kernel"),
    additive: {
      formula: "wave ~ s(x1) + s(x3) + log(x2) + group",
      options: { method: "gam" },
      packages: ["mgcv"],
      rFit: 'gam(wave ~ s(x1, bs = "ps", k = 23) + s(x3, bs = "ps", k = 23) + log(x2) + group, data = d)',
      question: sigma("sqrt(model$sig2)"),
      tolerance: within(5e-2, "mgcv gives each smooth a λ of its own"),
      mostRowsInR: 10_000,
    },
    "additive assumptions": {
      formula: "wave ~ s(x1) + s(x3)",
      options: { method: "gam" },
      question: alone((model) => model.assumptions()),
    },
    "lowess of the residuals": {
      formula: "wave ~ x1",
      question: {
        ours(model) {
          const { y } = model.lowess();
          return [y[0], y[y.length / 2 - 1], y.at(-1)];
        },
        theirs: `n <- nrow(d); x <- fitted(model);
          lowess(x, resid(model), delta = if (n > 5000) diff(range(x)) / 100 else 0)$y[c(1, n / 2, n)]`,
      },
    },
  },
);
