// The code for the Predict view and for summary statistics.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fitMoments, readTable } from "regression-explorer";
import { asData, pastedRows, typedRow } from "../../web/document/new-rows";
import { momentsDocument, statisticsIn } from "../../web/document/typed-moments";
import { checkScripts, fitChecks } from "./harness.js";

const dataIn = (name) => () =>
  readTable(readFileSync(join(import.meta.dirname, "../reference/data", `${name}.csv`)));

const limitsOf = ({ estimate, confLow, confHigh, predLow, predHigh }) => [
  estimate,
  confLow,
  confHigh,
  predLow,
  predHigh,
];
const predictionsAre = (expected) => ({ r: "predictions", python: "predictions", expected });

function predictionCase([data, formula, fitting = {}, own = {}, adjust = own.adjust]) {
  const predicting = { values: [], columns: [], adjust: "none", ...own };
  return {
    name: `predicts ${formula} ${JSON.stringify(fitting)} ${predicting.adjust}`,
    table: dataIn(data),
    settings: { formula, fitting, predicting, view: "predict", level: 0.9 },
    tolerance: fitting.method ? 1e-5 : 1e-8,
    checks(model, script) {
      if (/has no equivalent/.test(script)) return [];
      const rows = asData((predicting.many ? pastedRows : typedRow)(model.inputs, predicting));
      const { table } = model.predict({ rows, adjust });
      return [predictionsAre(table.flatMap(limitsOf))];
    },
  };
}

const columns = [
  { column: "wt", texts: ["1", "3.2", "", "6"] },
  { column: "hp", texts: ["40", "120", "100", "400"] },
  { column: "cyl", texts: ["8", "4", "6", "8"] },
];
const curved = "mpg ~ poly(wt, 2) + ns(hp, df = 3) + factor(cyl)";

const predictions = [
  ["mtcars", "mpg ~ 1"],
  ["mtcars", "log(mpg) ~ scale(wt) + offset(hp/100)"],
  ["mtcars", "mpg ~ wt + I(2 * wt) + hp", { covariance: "HC3" }],
  ["mtcars", "mpg ~ bs(wt, df = 5)", { weights: "hp" }, { many: true, columns }],
  ...["none", "bonferroni", "scheffe"].map((adjust) => [
    "mtcars",
    curved,
    {},
    { many: true, columns, adjust },
  ]),
  ["toothGrowth", 'len ~ relevel(supp, ref = "VC") * dose', { covariance: "HC1" }],
  ["mtcars", "mpg ~ wt + hp", { covariance: "cluster", cluster: "carb" }],
  ["mtcars", "mpg ~ wt + hp", { covariance: "neweyWest", lag: 2 }],
  ["mtcars", "mpg ~ wt + hp", { method: "gls", correlation: "ar1" }],
  ...["logistic", "probit"].map((method) => ["mtcars", "am ~ wt", { method }]),
  ...["poisson", "quasiPoisson"].map((method) => [
    "warpbreaks",
    "breaks ~ wool + tension",
    { method },
  ]),
  ...["huber", "bisquare", "mm", "quantile", "theilSen", "loess", "kernel"].map((method) => [
    "engel",
    "foodexp ~ income",
    { method },
  ]),
  ...["spatialLag", "spatialError"].map((method) => [
    "states",
    "Murder ~ Illiteracy + log(Population)",
    { method, coordinates: ["lon", "lat"] },
  ]),
  ["mtcars", "mpg ~ s(wt) + hp", { method: "gam" }],
  ["mtcars", "mpg ~ a * exp(b * wt)", { method: "nls" }],
  // A curve has no Scheffé intervals, so the page shows the plain ones.
  [
    "mtcars",
    "mpg ~ a * wt^b",
    { method: "nls" },
    { many: true, columns, adjust: "scheffe" },
    "none",
  ],
].map(predictionCase);

const summaries = [
  {},
  { n: "12", atX: "13" },
  { form: "covariance", at: "5 9" },
  { form: "correlation", response: 2, n: "30", at: "5 9" },
].map((changes) => {
  const moments = { ...momentsDocument().moments, ...changes };
  return {
    name: `summary statistics ${JSON.stringify(changes)}`,
    table: dataIn("mtcars"),
    settings: { formula: "mpg ~ 1", moments },
    async checks(_, script) {
      const given = statisticsIn(moments);
      const fit = await fitMoments(given);
      return [
        ...fitChecks(fit, script),
        ...(given.at ? [predictionsAre(limitsOf(fit.prediction))] : []),
      ];
    },
  };
});

checkScripts([...predictions, ...summaries]);
