// Categories with many levels are read packed. Sum contrasts are not, and give the same fit.
import { fit, makeTable } from "regression-explorer";
import { describe, expect, test } from "vitest";
import { expectClose } from "./close.js";
import { noise } from "./examples.js";

const n = 3001;
const [x, z, e, u, v] = [1, 2, 3, 4, 5].map((seed) => noise(n, seed));
const levelOf = (value, levels) => Math.floor(Math.abs(value) * 1e6) % levels;
const data = {
  x,
  z: z.map((value, i) => (i % 17 === 3 ? Number.NaN : value)),
  site: Array.from(u, (value) => `s${levelOf(value, 40)}`),
  region: Array.from(u, (value) => `r${levelOf(value, 20)}`),
  kind: Array.from(v, (value) => `k${levelOf(value, 12)}`),
  side: Array.from(v, (value, i) => (value > 0 && levelOf(u[i], 40) !== 7 ? "left" : "right")),
  time: x.map((_, i) => 1.7e9 + i),
  w: v.map((value, i) => (i % 50 === 0 ? 0 : 0.1 + value * value)),
  y: e.map((error, i) => 9 + x[i] + Math.sin(levelOf(u[i], 40)) + error * (1 + Math.abs(x[i]))),
};
const slopeOfZ = (model) => {
  const { estimate, stdError } = model.coefficients.find(({ term }) => term === "z");
  return [estimate, stdError];
};

describe.each([
  ["one category", "y ~ z + site + x"],
  ["two, one with its own slopes", "y ~ z + site + kind * x"],
  ["no intercept", "y ~ 0 + z + site + kind"],
  ["an empty cell", "y ~ z + site * side"],
  ["nested categories", "y ~ z + region + site"],
  ["slopes in timestamps", "y ~ z + kind * time"],
  ["a spline for each level", "y ~ z + kind * ns(x, 2) + offset(x)"],
])("%s", (_, formula) => {
  test.each([
    {},
    { weights: "w" },
    { covariance: "HC1" },
    { covariance: "HC3", weights: "w" },
    { covariance: "cluster", cluster: "site", weights: "w" },
  ])("fits as it does under sum contrasts, with %j", async (options) => {
    const packed = await fit(data, formula, options);
    const dense = await fit(data, formula, { ...options, contrasts: "sum" });
    expect(packed.summary.dfResidual).toBe(dense.summary.dfResidual);
    expectClose(packed.summary.sigma, dense.summary.sigma, 1e-12);
    expectClose(slopeOfZ(packed), slopeOfZ(dense), 1e-9);
    const [ours, theirs] = [packed, dense].map((model) =>
      model.rows({ columns: ["fitted", "leverage"] }),
    );
    for (const column of ["fitted", "leverage"]) {
      const some = (rows) => rows[column].filter((_, i) => i % 97 === 0);
      expectClose(some(ours), some(theirs), 1e-9);
    }
    const heights = (model) => model.effect({ predictor: "z" }).fitted.slice(-3);
    expectClose(heights(packed), heights(dense), 1e-9);
  });
});

test("one category alone gives each level its mean, with a leverage of one over its count", async () => {
  const site = data.site.with(5, "a lone row");
  const model = await fit({ site, y: data.y }, "y ~ site");
  const { fitted, leverage } = model.rows({ columns: ["fitted", "leverage"] });
  for (const row of [0, 5, 1500, n - 1]) {
    const own = data.y.filter((_, i) => site[i] === site[row]);
    expectClose(fitted[row], own.reduce((sum, y) => sum + y) / own.length, 1e-11);
    expectClose(leverage[row], 1 / own.length);
  }
  expect(model.warnings.map(({ kind }) => kind)).toEqual(["leverageOne"]);
});

test.each([{}, { weights: "w" }])(
  "tests of the residuals are as under sum contrasts, with %j",
  async (options) => {
    const statistics = async (contrasts) => {
      const model = await fit(data, "y ~ x + site * side", { ...options, contrasts });
      const tests = [model.reset, model.breuschPagan, model.breuschGodfrey({ lag: 2 })];
      return tests.flatMap(({ statistic, df }) => [statistic, df]);
    };
    expectClose(await statistics("treatment"), await statistics("sum"), 1e-9);
  },
);

test("a smaller formula is tested alike, however its terms are ordered", async () => {
  const model = await fit(data, "y ~ x + site + kind + z");
  const [same, turned] = ["y ~ x + site", "y ~ site + x"].map((reduced) =>
    model.compare({ reduced }),
  );
  expect(same.df).toBe(12);
  expectClose([same.df, same.fStatistic], [turned.df, turned.fStatistic], 1e-9);
});

test("two lone levels leave a robust F test undefined", async () => {
  const site = data.site.with(5, "a lone row").with(9, "the other");
  const { summary } = await fit({ site, y: data.y }, "y ~ site", { covariance: "HC1" });
  expect(summary.fStatistic).toBeNull();
});

test("a nested category is aliased among a million rows of one weight", async () => {
  const rows = 1_000_000;
  const site = new Float64Array(rows).map((_, i) => (i % 100 > 0 ? 29 : (i / 100) % 29));
  const columns = { site, y: site.map((_, i) => e[i % n]), w: site.map(() => 0.1) };
  const model = await fit(columns, "y ~ factor(site) + I(site == 29)", { weights: "w" });
  expect(model.summary.dfModel).toBe(29);
});

test("an effect's points lie on its curve, whatever is held", async () => {
  const model = await fit(data, "y ~ x * z + site + poly(w, 2)");
  const { x: along, fitted, curves } = model.effect({ predictor: "x" });
  expectClose(fitted[along.indexOf(curves[0].x[0])], curves[0].bands.estimate[0]);
});

describe.each([
  ["normal values", (value) => value],
  ["ties", Math.round],
  ["values and a far outlier", (value, i) => (i === 7 ? 1e150 : value)],
  ["scales", (value) => Math.sign(value) * 2 ** (60 * value)],
])("among many %s", (_, shaped) => {
  const y = noise(60_001, 6).map(shaped);
  const sorted = y.toSorted((a, b) => a - b);

  test("quartiles are the values of their ranks", async () => {
    const summary = (await makeTable({ y })).summarize({ column: "y" });
    const quartiles = [0, 1, 2, 3, 4].map((k) => sorted[15_000 * k] + 0);
    expect(
      Object.values(summary)
        .slice(3)
        .map((value) => value + 0),
    ).toEqual(quartiles);
  });

  test("rows are put in order, with ties as they came", async () => {
    const model = await fit({ y: noise(y.length, 7), t: y }, "y ~ 1");
    const rows = Int32Array.from(y, (_, i) => i + 1).sort((a, b) => y[a - 1] - y[b - 1] || a - b);
    expect(model.sequencePlot({ time: "t" }).row.every((row, i) => row === rows[i])).toBe(true);
  });
});
