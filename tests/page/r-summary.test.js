import { readFileSync } from "node:fs";
import { fit, readTable } from "regression-explorer";
import { expect, test } from "vitest";
import { csvOf } from "../../web/examples/rows";
import { rSummary } from "../../web/text/r-summary";

// Printed by R: see r-summary.R.
const cases = JSON.parse(readFileSync(new URL("r-summary.json", import.meta.url), "utf8"));

async function summaryOf({ example, formula, rows = Infinity, digits = 4, options = {} }) {
  const lines = (await csvOf(example)).split("\n");
  const model = await fit(await readTable(lines.slice(0, rows + 1).join("\n")), formula, options);
  const { offers, structure, coefficients, summary } = model;
  const residuals = offers.includes("leastSquares")
    ? { ...model.residualQuartiles, rows: model.rows({ columns: [] }).row }
    : undefined;
  const parts = { formula, options, offers, structure, coefficients, summary, residuals };
  return rSummary({ ...parts, dropped: model.droppedRows.length }, digits);
}

test.each(cases)("$formula is laid out as R does", async ({ lines, weights, ...given }) => {
  const [title, call, , ...rest] = (await summaryOf({ ...given, options: { weights } })).split(
    "\n",
  );
  expect([title, call]).toEqual([
    "Call:",
    expect.stringContaining(`lm(formula = ${given.formula}`),
  ]);
  expect(rest).toEqual(lines);
});

test("a fit with no residual degrees of freedom says so", async () => {
  const text = await summaryOf({ example: "mtcars", formula: "mpg ~ wt", rows: 2 });
  expect(text).toContain("ALL 2 residuals are 0");
  expect(text).not.toMatch(/undefined|null/);
});

test.each([
  ["penguins", "species ~ billLength", "multinomial", /^Gentoo:billLength +1\.163/m],
  ["ships", "incidents ~ type + offset(log(months))", "quasiPoisson", /taken to be 3\.1988/],
  ["engel", "food ~ income", "quantile", /^tau: 0\.5$/m],
  ["puromycin", "rate ~ top * concentration/(half + concentration)", "nls", /^Parameters:$/m],
  [
    "helmet",
    "acceleration ~ time",
    "loess",
    /^Span: 0\.4\nEquivalent number of parameters: 9\.446$/m,
  ],
])("%s: %s by %s says what is particular to the method", async (example, formula, method, line) => {
  const text = await summaryOf({ example, formula, options: { method } });
  expect(text).toMatch(line);
  expect(text).not.toMatch(/lm\(|undefined|null\b|NaN/);
});
