// The fits that wild rows cannot pull far, on errors with heavy tails.
import { mixedColumns } from "../data.js";
import { alone, estimates, methodRaces, stopsEarly, usualFormula } from "../method-races.js";

const scale = (theirs) => ({ ours: ({ summary }) => [summary.scale], theirs });
const rlm = (method) => ({
  options: { method },
  packages: ["MASS"],
  rFit: (formula) => `summary(rlm(${formula}, d, psi = psi.${method}))`,
  question: scale("model$sigma"),
  tolerance: stopsEarly(1e-3),
});
const quantile = (tau) => ({
  options: { method: "quantile", tau },
  packages: ["quantreg"],
  rFit: (formula) => `rq(${formula}, ${tau}, d, method = "fn")`,
  question: {
    ours: ({ summary }) => [summary.objective],
    theirs: 'summary(model, se = "ker"); model$rho',
  },
});

export const races = methodRaces(
  { columns: mixedColumns, formula: usualFormula("y") },
  {
    Huber: rlm("huber"),
    bisquare: { ...rlm("bisquare"), mostRowsInR: 10_000 },
    MM: {
      options: { method: "mm" },
      packages: ["robustbase"],
      rFit: (formula) => `lmrob(${formula}, d)`,
      question: scale("model$scale"),
      tolerance: stopsEarly(1e-3),
      mostRowsInR: 10_000,
    },
    median: quantile(0.5),
    "95th percentile, splines": {
      ...quantile(0.95),
      formula: "y ~ ns(x1, 8) * group + x2",
      sizes: [10_000, 100_000],
      mostRowsInR: 10_000,
    },
    "Theil-Sen": {
      formula: "y ~ x1",
      options: { method: "theilSen" },
      rFit: "NULL",
      question: {
        ours: (model) => estimates(model).slice(1),
        theirs: 'run <- outer(d$x1, d$x1, "-"); median((outer(d$y, d$y, "-") / run)[run > 0])',
      },
      mostRowsInR: 100,
    },
    "Huber assumptions": {
      options: { method: "huber" },
      question: alone((model) => model.assumptions()),
    },
  },
);
