// Every least-squares model of the reference corpus, the degenerate ones among them, can be checked.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fit, readTable } from "regression-explorer";
import { expect, test } from "vitest";

const folder = join(import.meta.dirname, "../reference");
const cases = ["ols", "formula", "edge"]
  .flatMap((topic) => readdirSync(join(folder, "cases", topic)).map((file) => `${topic}/${file}`))
  .map((name) => [name, JSON.parse(readFileSync(join(folder, "cases", name), "utf8"))])
  .filter(
    ([, { formula, options, expect: expected }]) => formula && !options.method && !expected.error,
  );

const tests =
  "reset lackOfFit breuschPagan white shapiroWilk jarqueBera durbinWatson outlier".split(" ");

test.each(cases)(
  "%s gets six verdicts, and each test a p-value or a reason",
  async (_, reference) => {
    const { data, formula, options } = reference;
    const table = await readTable(readFileSync(join(folder, "data", data)));
    const model = await fit(table, formula, options);
    const checks = model.assumptions({ rowOrder: true });
    expect(checks.map(({ message }) => message)).toEqual(
      Array(6).fill(expect.stringMatching(/^(?!.*\b(NA|Inf)\b).+\.$/)),
    );
    for (const remedy of checks.flatMap(({ remedies }) => remedies)) {
      expect((await fit(table, remedy.formula ?? formula, options)).summary.n).toBeGreaterThan(0);
    }
    for (const name of tests) {
      const { pValue, withheld } = model[name];
      expect(withheld !== null || (pValue !== null && pValue >= 0 && pValue <= 1), name).toBe(true);
    }
    const { length } = model.rows().row;
    for (const plot of [model.residualPlot(), model.spreadPlot(), model.influencePlot.points]) {
      expect([plot.x.length, plot.y.length, plot.row.length]).toEqual([length, length, length]);
    }
  },
);
