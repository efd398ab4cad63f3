// Opening each view and pane, and pointing and selecting in a plot.
import { inTurn, press, showView, typeFormula } from "../page/actions.js";
import { wideFile } from "../page/files.js";
import { pageRaces } from "../page/races.js";

export { close, sharesThread } from "../page/races.js";

const formula = "y ~ x1 + x2 + gappy + region";

/** It starts from a view that asks the engine next to nothing. */
function opening(view, part, settings) {
  const from = {
    formula,
    ...(view === "Data" ? { view: "compare" } : { view: "data" }),
    ...settings,
  };
  return { title: part ? `${view}: ${part}` : view, from, act: showView(view) };
}

const checks = "linearity equalVariance normality independence influence collinearity lineup";
const topics = "coefficient intervals region sums anova means terms hypothesis working";
const ofLogistic = { formula: "sold ~ x1 + x2 + region", fitting: { method: "logistic" } };
const resampled = (resample) => ({
  ...opening("Tests", `resampling, ${resample}`, { tests: { topic: "resampling", resample } }),
  sizes: [100, 10_000],
});
const pins = ["y ~ x1", "y ~ x1 * region"].map((pinned) => ({ formula: pinned }));

async function inPlot(page, across, down) {
  const { x, y, width, height } = await page.locator(".plot").first().boundingBox();
  await page.mouse.move(x + across * width, y + down * height);
}
async function brush(page) {
  await inPlot(page, 0.2, 0.1);
  await page.mouse.down();
  await inPlot(page, 0.6, 0.9);
  await page.mouse.up();
}

export const races = pageRaces([
  opening("Fit", "one predictor", { formula: "y ~ x1" }),
  opening("Fit", "3D", { formula: "y ~ x1 + x2" }),
  opening("Fit", "splines and timestamps", { formula: "y ~ bs(x3, 6) + time + x1 * region" }),
  { title: "pointing at a row", from: { formula }, act: (page) => inPlot(page, 0.55, 0.5) },
  {
    title: "stepping to a row by key",
    from: { formula },
    act: (page) => page.locator(".plot").first().press("End"),
  },
  { title: "selecting half of the rows", from: { formula }, act: brush },
  { title: "excluding them", from: { formula }, before: brush, act: press("Exclude") },
  opening("Assumptions"),
  ...checks.split(" ").map((check) => opening("Assumptions", check, { check })),
  ...topics.split(" ").map((topic) => opening("Tests", topic, { tests: { topic } })),
  ...["rows", "residuals", "permutation"].map(resampled),
  ...["deviance", "likelihoodRatio", "goodness"].map((topic) =>
    opening("Tests", topic, { ...ofLogistic, tests: { topic } }),
  ),
  opening("Tests", "manova", { formula: "cbind(y, x3) ~ x1 + region" }),
  opening("Predict"),
  opening("Compare", "pinned models", { compare: { pins } }),
  ...["subsets", "stepwise"].map((pane) =>
    opening("Compare", pane, { compare: { pane, everyColumn: true } }),
  ),
  ...["table", "summaries", "correlations", "scatterplots", "tests"].map((dataPane) =>
    opening("Data", dataPane, { dataPane }),
  ),
  {
    title: "Data: scrolling to the end",
    from: { formula, view: "data" },
    act: (page) => page.getByRole("grid").press("Control+End"),
  },
  {
    title: "Data: typing in a cell",
    from: { formula, view: "data" },
    before: (page) => page.getByRole("grid").press("Control+Home"),
    act: inTurn(...["7", "Enter"].map((key) => (page) => page.keyboard.press(key))),
  },
  ...[
    { title: "Fit: 200 predictors", from: { formula: "" }, act: typeFormula("y ~ .") },
    opening("Assumptions", "200 predictors", { formula: "y ~ ." }),
    opening("Data", "summaries of 200 columns", { formula: "y ~ .", dataPane: "summaries" }),
  ].map((step) => ({ ...step, file: wideFile, sizes: [10_000] })),
]);
