// A least-squares fit and one question about it, or a few that are alike. R does both too.
import { mixedColumns, normalColumns } from "../data.js";
import { alone, methodRaces, usualFormula } from "../method-races.js";

const ends = (values) => [values[0], values.at(-1)];
const each = (model, names) => names.split(" ").map((name) => model[name]);
const fields = (rows, key) => rows.flatMap((row) => row[key] ?? []);
const influence = ["leverage", "studentized", "cooksDistance"];
const newRow = [{ x1: 0, x2: 1, x3: 2000, gappy: 0, group: "g0001" }];

/** All that the Fit view asks of the engine, with the dot on the Assumptions tab. */
function fitView(model) {
  each(
    model,
    "warnings findings baseline multipleCorrelation qq scaleLocation cookContours smooth",
  );
  for (const { name } of model.structure.predictors.slice(0, model.summary.n > 100_000 ? 4 : 12)) {
    model.effect({ predictor: name });
  }
  model.rows({ columns: ["response", "fitted", "residual"] });
  model.rows({ columns: ["leverage", "standardized"] });
  return model.assumptions({ remedies: false });
}

const questions = {
  influence: [
    (m) =>
      Object.values(m.rows({ columns: influence }))
        .slice(1)
        .flatMap(ends),
    `pull <- lm.influence(model, do.coef = FALSE); ends <- c(1, nobs(model))
    c(pull$hat[ends], rstudent(model, pull)[ends], cooks.distance(model, pull)[ends])`,
  ],
  dfbetas: [(m) => m.rows({ columns: ["dfbetas"] }).dfbetas[0], "dfbetas(model)[1, ]"],
  "predict every row": [
    (m, table) => ends(fields(m.predict({ rows: table }).table, "predHigh")),
    `high <- na.omit(predict(model, d, interval = "prediction")[, 3]); high[c(1, length(high))]`,
  ],
  "anova, types 1 to 3": [
    (m) => [1, 2, 3].flatMap((type) => fields(m.anova({ type }).table, "statistic")),
    `last <- drop1(model, test = "F")$F[-1]; c(anova(model)$F[1:5], last, last)`,
  ],
  "compare with a smaller formula": [
    (m) => [m.compare({ reduced: "y ~ x1 + gappy" }).fStatistic],
    "anova(lm(y ~ x1 + gappy, d), model)$F[2]",
  ],
  qq: [
    (m) => ends(m.qq.y),
    "plot <- qqnorm(rstandard(model), plot.it = FALSE); sort(plot$y)[c(1, nobs(model))]",
  ],
  breuschPagan: [
    (m) => [m.breuschPagan.statistic],
    "nobs(model) * summary(lm(resid(model)^2 ~ model.matrix(model)[, -1]))$r.squared",
  ],
  "autocorrelation and ljungBox": [
    (m) => [m.ljungBox({ lag: 10 }).statistic, m.autocorrelation({ lag: 20 }).acf[19]],
    `e <- resid(model)
    c(Box.test(e, 10, "Ljung-Box")$statistic, acf(e, 20, plot = FALSE)$acf[21])`,
  ],
  assumptions: [(m) => m.assumptions()],
  "tests of coefficients": [
    (m) => [
      m.hypothesis({ text: "x1 = 2*x2" }),
      m.coefficientTest({ term: "x1" }),
      m.intervals({ standardized: true }),
      m.ellipse({ terms: ["x1", "x2"] }),
      m.compare({ drop: "group" }),
    ],
  ],
  "marginalMeans and tukey": [
    (m) => [m.marginalMeans({ terms: "group" }), m.tukey({ term: "group" })],
  ],
  "the working": [
    (m) => [
      each(m, "vcov design normalEquations standardizedCoefficients partition residualQuartiles"),
      each(m, "droppedRows saved recipe inputs vif conditionNumber predictorCorrelations"),
      [m.working(), m.predictionWorking(newRow), m.cloud(newRow)],
      m.guess({ coefficients: m.coefficients.map(() => 1) }),
    ],
  ],
  "effect and surface": [
    (m) => [m.effect({ predictor: "x1", by: "group" }), m.surface({ x: "x1", z: "x2" })],
  ],
  "reset and breuschGodfrey": [(m) => [m.reset, m.breuschGodfrey()]],
  lackOfFit: [(m) => m.lackOfFit],
  white: [(m) => m.white],
  durbinWatson: [(m) => m.durbinWatson],
  "tests and plots of normality": [
    (m) => each(m, "shapiroWilk jarqueBera envelope residualHistogram"),
  ],
  "unusual rows": [(m) => [each(m, "press outlier influencePlot"), m.influenceTable()]],
  "residual, spread and lineup plots": [
    (m) => [m.residualPlot(), m.spreadPlot({ against: "group" }), m.lineup()],
  ],
  "sequence and lag plots": [(m) => [m.sequencePlot({ time: "x3" }), m.lagPlot()]],
  "partial plots": [(m) => [m.addedVariable({ term: "x1" }), m.componentResidual({ term: "x2" })]],
};

const view = { question: alone(fitView) };
const termTests = {
  question: alone((m) => [m.anova({ type: 2 }), m.vif, m.vcov, m.conditionNumber]),
};
const positive = { formula: "x2 ~ x1 + x3 + gappy + group" };
const manyLevels = { formula: "y ~ x1 + x2 + group + site", sizes: [10_000, 1_000_000] };
const normal = (predictors, ...sizes) => ({
  formula: "y ~ .",
  columns: (rows) => normalColumns(rows, predictors),
  sizes,
});
const raceOf = ([title, [ours, theirs]]) => [
  title,
  { question: theirs ? { ours, theirs } : alone(ours) },
];

export const races = methodRaces(
  { columns: mixedColumns, formula: usualFormula("y"), pooled: false },
  {
    "the Fit view, 10 predictors": {
      ...view,
      ...normal(10, 10_000, 1_000_000),
      targets: { 10000: { ms: 10 }, 1000000: { ms: 250 } },
    },
    "the Fit view, 100 predictors": { ...view, ...normal(100, 100_000) },
    "the Fit view, mixed columns": view,
    "the Fit view, 300 levels": { ...view, ...manyLevels },
    ...Object.fromEntries(Object.entries(questions).map(raceOf)),
    boxCox: { question: alone((m) => m.boxCox), ...positive },
    boxCoxProfile: { question: alone((m) => m.boxCoxProfile), ...positive },
    "tests of terms, 300 levels": { ...termTests, ...manyLevels },
    "tests of terms, 999 predictors": { ...termTests, ...normal(999, 5000) },
  },
);
