import { fit } from "regression-explorer";
import { expect, test } from "vitest";
import { expectClose } from "./close.js";
import { field, noise, referenceTable } from "./examples.js";

const methods = ["huber", "bisquare", "mm", "quantile", "theilSen"];
const seeds = [1, 2, 3, 4, 5, 6, 7, 8];

/** Odd seeds give whole numbers, with many ties. */
function scatter(n, seed) {
  const coarse = (value) => (seed % 2 ? Math.round(value) : value);
  const x = noise(n, seed).map((u) => coarse(4 * u));
  return { x, y: noise(n, seed + 100).map((e, i) => coarse(1 + x[i] / 2 + 3 * e ** 3)) };
}

const pairsOf = ({ x, y }) =>
  [...x.keys()].flatMap((i) =>
    [...x.keys()].filter((j) => x[j] > x[i]).map((j) => [i, (y[j] - y[i]) / (x[j] - x[i])]),
  );

test.each(seeds)("Theil-Sen is the median over all pairs (seed %i)", async (seed) => {
  const data = scatter(40 * seed + (seed % 3), seed);
  const slopes = Float64Array.from(pairsOf(data), ([, slope]) => slope).sort();
  const median = (slopes[(slopes.length - 1) >> 1] + slopes[slopes.length >> 1]) / 2;
  const model = await fit(data, "y ~ x", { method: "theilSen" });
  expectClose(field(model, "estimate")[1], median, 1e-12);
});

test.each(seeds)("no line through two points has less check loss (seed %i)", async (seed) => {
  const data = scatter(30, seed);
  const tau = [0.5, 0.1, 0.75, 0.97][seed % 4];
  const lossOf = ([at, slope]) =>
    data.y.reduce((sum, y, i) => {
      const e = y - data.y[at] - slope * (data.x[i] - data.x[at]);
      return sum + e * (tau - (e < 0));
    }, 0);
  const model = await fit(data, "y ~ x", { method: "quantile", tau });
  expectClose(model.summary.objective, Math.min(...pairsOf(data).map(lossOf)), 1e-12);
  expect(model.rows().residual.filter((e) => e === 0).length).toBeGreaterThanOrEqual(2);
});

test.each(methods)("%s does not care how wild an outlier is, or about units", async (method) => {
  const { x, y } = scatter(41, 2);
  const estimates = async (outlier, unit) => {
    const data = { x, y: y.with(7, outlier).map((value) => value * unit) };
    return field(await fit(data, "y ~ x", { method }), "estimate").map((b) => b / unit);
  };
  expectClose(await estimates(1e13, 1e-150), await estimates(1e3, 1), 1e-8);
});

test.each(methods)("%s keeps its digits under a large constant", async (method) => {
  const { x, y } = scatter(41, 2);
  const far = y.map((value) => value + 2 ** 32);
  const slopeOf = async (response) =>
    field(await fit({ x, y: response }, "y ~ x", { method }), "estimate")[1];
  expectClose(await slopeOf(far), await slopeOf(far.map((value) => value - 2 ** 32)), 1e-7);
});

test.each(methods)("%s finds a line that all rows but one lie on", async (method) => {
  const x = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  const model = await fit({ x, y: x.map((v) => 0.1 + 0.3 * v).with(3, 20) }, "y ~ x", { method });
  expectClose(field(model, "estimate"), [0.1, 0.3], 1e-11);
  expect(field(model, "pValue")).toEqual([null, null]);
  expect(model.rows().residual.filter((e) => e !== 0)).toHaveLength(1);
});

test.each(methods)("%s fits 100,000 rows", async (method) => {
  for (const seed of method === "quantile" || method === "theilSen" ? [1, 2] : [2]) {
    const model = await fit(scatter(100_000, seed), "y ~ x", { method });
    expectClose(field(model, "estimate")[1], 0.5, 0.15);
  }
});

test("MM ignores a cluster of 40% of the rows far out in x, and repeats itself", async () => {
  const { x, y } = scatter(2000, 4);
  const data = {
    x: x.map((value, i) => (i % 5 < 2 ? 60 + value : value)),
    y: y.map((value, i) => (i % 5 < 2 ? value - 200 : value)),
  };
  const run = () => fit(data, "y ~ x", { method: "mm" });
  const model = await run();
  expectClose(field(model, "estimate")[1], 0.5, 0.1);
  expect(model.rows().weight.filter((w) => w === 0)).toHaveLength(800);
  expect((await run()).coefficients).toEqual(model.coefficients);
});

test.each(methods.slice(0, 4))(
  "%s takes offsets and aliased terms, and has no R²",
  async (method) => {
    const table = await referenceTable("mtcars");
    const model = await fit(table, "mpg ~ wt + I(2 * wt) + offset(qsec)", { method });
    const plain = await fit(table, "I(mpg - qsec) ~ wt", { method });
    expectClose(field(model, "stdError").slice(0, 2), field(plain, "stdError"), 1e-8);
    expect(model.warnings.map(({ kind }) => kind)).toContain("aliased");
    expect([model.summary.rSquared, model.summary.sigma]).toEqual([null, null]);
  },
);

test.each([
  ["mpg ~ wt", { method: "quantile", tau: 1 }, "between 0 and 1"],
  ["mpg ~ wt + hp", { method: "theilSen" }, "one numeric predictor"],
  ["mpg ~ I(0 * wt)", { method: "theilSen" }, "same value"],
  ["mpg ~ wt", { method: "huber", weights: "hp" }, "does not apply"],
])("%s with %o is refused", async (formula, options, mention) => {
  await expect(fit(await referenceTable("mtcars"), formula, options)).rejects.toThrow(mention);
});

test.each([0.01, 0.5, 0.9])(
  "on many rows, no nearby line has less check loss at %f",
  async (tau) => {
    const { x, y } = scatter(20_001, 2);
    const model = await fit({ x, y }, "y ~ x", { method: "quantile", tau });
    const [a, b] = field(model, "estimate");
    for (let angle = 0; angle < 6.3; angle += 0.2) {
      const loss = y.reduce((sum, value, i) => {
        const e = value - a - b * x[i] - 1e-6 * (Math.cos(angle) + Math.sin(angle) * x[i]);
        return sum + e * (tau - (e < 0));
      }, 0);
      expect(loss).toBeGreaterThan(model.summary.objective);
    }
  },
);
