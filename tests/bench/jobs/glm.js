// Models of categories and counts, and their own queries.
import { drawsOf, mixedColumns } from "../data.js";
import { alone, methodRaces, stopsEarly, usualFormula, within } from "../method-races.js";

function columns(rows) {
  const all = mixedColumns(rows);
  const { column } = drawsOf(rows);
  const signal = all.y.map((y) => Math.tanh((y - 1) / 4));
  const arrivals = (time, random) =>
    time > 0 ? 1 + arrivals(time + Math.log(random()), random) : -1;
  const kinds = column((i, { normal }) => Math.round(2 * Math.tanh(signal[i] + normal())));
  return {
    ...all,
    yes: column((i, { normal }) => +(2 * signal[i] + normal() > 0)),
    count: column((i, { random }) =>
      arrivals(2 * Math.sqrt(all.w[i]) * Math.exp(signal[i]), random),
    ),
    kind: Array.from(kinds, (k) => "abcde"[k + 2]),
  };
}

const family = (method, name, formula, more = "") => ({
  formula,
  options: { method },
  rFit: (text) => `glm(${text}, ${name}, d${more})`,
});
const logistic = family("logistic", "binomial", usualFormula("yes"));
const poisson = family("poisson", "poisson", `${usualFormula("count")} + offset(log(w)/2)`);
const deviance = { ours: ({ summary }) => [summary.deviance], theirs: "summary(model)$deviance" };
const multinomial = {
  formula: usualFormula("kind"),
  options: { method: "multinomial" },
  packages: ["nnet"],
  rFit: (formula) => `multinom(${formula}, d, trace = FALSE, Hess = TRUE)`,
  question: { ...deviance, theirs: "model$deviance" },
  mostRowsInR: 10_000,
};
const [small, large] = [
  [100, 10_000],
  [10_000, 1_000_000],
];

export const races = methodRaces(
  { columns, ...logistic, tolerance: stopsEarly(1e-3) },
  {
    logistic: {},
    probit: family("probit", 'binomial("probit")', usualFormula("yes")),
    "Poisson with an offset": poisson,
    "quasi-Poisson with weights": {
      ...family("quasiPoisson", "quasipoisson", usualFormula("count"), ", w"),
      options: { method: "quasiPoisson", weights: "w" },
      mostRowsInR: 10_000,
    },
    "logistic, nearly collinear": {
      formula: "yes ~ x1 + twin + time + x3",
      sizes: large,
      mostRowsInR: 10_000,
      question: deviance,
    },
    "logistic, 300 levels": {
      formula: "yes ~ x1 + x2 + site",
      sizes: large,
      mostRowsInR: 10_000,
      question: deviance,
    },
    "logistic, separated": {
      formula: "I(x1 > 0.3) ~ x1 + x2 + group",
      sizes: large,
      question: alone((model) => model.offers.includes("separation")),
    },
    multinomial,
    "analysis of deviance": {
      question: {
        ours: (model) => model.devianceTable().table.flatMap((row) => row.deviance ?? []),
        theirs: "anova(model)$Deviance[-1]",
      },
      mostRowsInR: 10_000,
    },
    "profile intervals": {
      packages: ["MASS"],
      question: {
        ours: (model) => model.ratios.map(({ confHigh }) => confHigh).slice(1),
        theirs: "exp(confint(model)[-1, 2])",
      },
      tolerance: within(1e-2, "R interpolates a profile"),
      mostRowsInR: 10_000,
    },
    "classification and ROC": {
      question: {
        ours: (model) => [model.classification().accuracy, model.roc.auc],
        theirs: `p <- fitted(model); y <- model$y; ones <- sum(y);
          c(mean((p > 0.5) == y), (sum(rank(p)[y == 1]) - ones * (ones + 1) / 2) / ones / sum(1 - y))`,
      },
      mostRowsInR: 10_000,
    },
    "Poisson influence": {
      ...poisson,
      question: {
        ours: (model) => model.rows({ columns: ["cooksDistance"] }).cooksDistance.slice(0, 3),
        theirs: "cooks.distance(model)[1:3]",
      },
      mostRowsInR: 10_000,
    },
    "logistic assumptions": { question: alone((model) => model.assumptions()) },
    "multinomial assumptions": {
      ...multinomial,
      sizes: small,
      question: alone((model) => model.assumptions()),
    },
  },
);
