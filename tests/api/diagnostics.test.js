// What the reference cases do not reach: weights, offsets, aliasing, scales and large data.
import { fit } from "regression-explorer";
import { describe, expect, test } from "vitest";
import { column, generator } from "./assumptions-simulation.js";

function sample(n, seed = 1) {
  const { uniform, normal } = generator(seed);
  const [a, b] = [column(n, (i) => 1 + (i % 5)), column(n, () => Math.ceil(3 * uniform()))];
  const y = a.map((at, i) => 20 + at + b[i] + normal());
  return { a, b, y, w: column(n, () => 0.5 + uniform()) };
}

const sequenceTests = (model) => [
  model.durbinWatson.pValue,
  model.breuschGodfrey({ lag: 2 }).statistic,
  model.ljungBox({ lag: 3 }).statistic,
  model.shapiroWilk.statistic,
  model.jarqueBera.statistic,
  model.outlier.statistic,
];
const unitFree = (model) => [
  ...sequenceTests(model),
  ...["breuschPagan", "white", "lackOfFit"].map((name) => model[name].statistic),
  model.vif[0].gvif,
  model.conditionNumber,
];
const everything = (model) => [
  ...unitFree(model),
  model.reset.statistic,
  model.boxCox.lambda,
  ...model.assumptions({ rowOrder: true }).map(({ size }) => size),
];

function expectClose(actual, expected, digits = 6) {
  expect(expected.every(Number.isFinite)).toBe(true);
  expect([...actual]).toEqual([...expected].map((value) => expect.closeTo(value, digits)));
}

const mapped = (data, change) =>
  Object.fromEntries(Object.entries(data).map(([name, values]) => [name, change(values, name)]));

describe.each([60, 30_000])("on %i rows, the numbers are unmoved by", (n) => {
  const data = sample(n);
  // Shapiro-Wilk is withheld on the larger.
  const given = (values) => values.filter((value) => value !== null);
  const same = async (numbersOf, other, options) => {
    const model = await fit(data, "y ~ a + b", options);
    expectClose(given(numbersOf(await other)), given(numbersOf(model)), 5);
  };
  const withRow = (cells) => mapped(data, (values, name) => [cells[name] ?? 2, ...values]);

  test.each([1e-150, 1e150])("a scale of %d", (scale) =>
    same(
      everything,
      fit(
        mapped(data, (values) => values.map((x) => x * scale)),
        "y ~ a + b",
        { weights: "w" },
      ),
      { weights: "w" },
    ),
  );

  test("a row of weight zero", () =>
    same(everything, fit(withRow({ y: -900, w: 0 }), "y ~ a + b", { weights: "w" }), {
      weights: "w",
    }));

  test("an incomplete row", () => same(everything, fit(withRow({ a: Number.NaN }), "y ~ a + b")));

  test("an aliased column", () => same(unitFree, fit(data, "y ~ a + b + I(a + b)")));

  test("an offset that the response takes in", () =>
    same(unitFree, fit(data, "I(y + 8 * w) ~ a + b + offset(8 * w)")));
});

test("weights act as multiplying each row by their root", async () => {
  const data = sample(50);
  const root = data.w.map(Math.sqrt);
  const scaled = { ...mapped(data, (values) => values.map((x, i) => x * root[i])), root };
  const [weighted, plain] = [
    await fit(data, "y ~ a + b", { weights: "w" }),
    await fit(scaled, "y ~ 0 + root + a + b"),
  ];
  const numbersOf = (model) => [...sequenceTests(model), model.press, model.conditionNumber];
  expectClose(numbersOf(weighted), numbersOf(plain), 8);
});

test("cell means without an intercept give the tests of the usual coding", async () => {
  const data = sample(60);
  const numbersOf = (model) => [
    ...sequenceTests(model),
    model.breuschPagan.pValue,
    model.white.pValue,
    model.assumptions().at(-1).size,
  ];
  expectClose(
    numbersOf(await fit(data, "y ~ 0 + factor(b) + a")),
    numbersOf(await fit(data, "y ~ factor(b) + a")),
  );
});

describe("Durbin-Watson", () => {
  test("has its closed form for three rows about their mean", async () => {
    // The eigenvalues are 1 and 3, so D = 1 + 2 sin²θ for a uniform angle θ.
    const { statistic, pValue } = (await fit({ y: [1, 4, 3] }, "y ~ 1")).durbinWatson;
    expect(pValue).toBeCloseTo((2 / Math.PI) * Math.asin(Math.sqrt((statistic - 1) / 2)), 10);
  });

  test("is exact on thousands of rows, and says when it is not", async () => {
    const exact = (await fit(sample(20_000), "y ~ a + b")).durbinWatson;
    const large = (await fit(sample(100_000), "y ~ a + b")).durbinWatson;
    expect(exact.approximation).toBeNull();
    expect(large.approximation).toMatch(/beta/);
    // Both are near the normal limit, with mean 2 and variance 4 / n; Φ is nearly logistic.
    for (const [{ statistic, pValue }, n] of [
      [exact, 20_000],
      [large, 100_000],
    ]) {
      const z = ((statistic - 2) * Math.sqrt(n)) / 2;
      expect(Math.abs(pValue - 1 / (1 + Math.exp(-1.702 * z)))).toBeLessThan(0.025);
    }
  });

  test("follows a time column", async () => {
    const data = { ...sample(41), when: column(41, (i) => i) };
    const shuffled = mapped(data, (values) => values.map((_, i) => values[(i * 17) % 41]));
    const inOrder = (await fit(data, "y ~ a")).durbinWatson;
    expect((await fit(shuffled, "y ~ a")).durbinWatsonBy({ time: "when" }).pValue).toBeCloseTo(
      inOrder.pValue,
      10,
    );
  });
});

test.each([
  ["shapiroWilk", 5001, "y ~ a", /5,000 rows/],
  ["lackOfFit", 30, "y ~ w", /repeat/],
  ["reset", 30, "y ~ factor(b)", /already fits/],
  ["breuschPagan", 30, "y ~ 1", /no predictor/],
  ["white", 600, "y ~ factor(round(50 * w))", /too long/],
  ["boxCox", 30, "I(y - 25) ~ a", /above zero/],
  ["durbinWatson", 30, "a ~ I(2 * a)", /exact/],
  ["outlier", 3, "y ~ a", /one row more/],
])("%s is withheld on %i rows of %s, with its reason", async (name, n, formula, reason) => {
  const { withheld, ...numbers } = (await fit(sample(n), formula))[name];
  expect(withheld).toMatch(reason);
  expect(Object.values(numbers).filter((value) => value !== null)).toEqual([]);
});

test.each([15, 100, 1000])("the envelope holds about 95 in 100 normal samples of %i", async (n) => {
  const count = 500;
  let held = 0;
  for (let seed = 0; seed < count; seed++) {
    const model = await fit(sample(n, 100 + seed), "y ~ a");
    const [qq, { x, low, high }] = [model.qq, model.envelope];
    held += x.every((at, k) => {
      const y = qq.y[qq.x.findIndex((score) => score >= at - 1e-12)];
      return y >= low[k] && y <= high[k];
    });
    model.dispose();
  }
  expect(held / count).toBeGreaterThan(0.91);
  expect(held / count).toBeLessThan(0.99);
});

test("a lineup hides the residuals among others of the same size, by its seed", async () => {
  const model = await fit(sample(40), "y ~ a + b");
  const lineup = model.lineup({ seed: 3 });
  expect(lineup.panels[lineup.real]).toEqual(model.rows().residual);
  for (const panel of lineup.panels) {
    const sumOf = (term) => panel.reduce((sum, e, i) => sum + term(e, lineup.fitted[i]), 0);
    expectClose(
      [sumOf((e) => e * e), sumOf((e, fitted) => e * fitted)],
      [model.sumsOfSquares.residual, 0],
    );
  }
  expect(model.lineup({ seed: 3 })).toEqual(lineup);
  expect(model.lineup({ seed: 4 })).not.toEqual(lineup);
});

test("the influence table ranks the rows that rows() gives", async () => {
  const model = await fit(sample(80), "y ~ a + b");
  const { row, dffits, dfbetas } = model.rows();
  const bySize = (values) =>
    [...row].sort((i, j) => Math.abs(values[j - 1]) - Math.abs(values[i - 1]));
  const ranked = (query) => model.influenceTable({ count: 5, ...query }).map((one) => one.row);
  expect(ranked({ by: "dffits" })).toEqual(bySize(dffits).slice(0, 5));
  const largest = dfbetas.map((all) => Math.max(...all.map(Math.abs)));
  expect(ranked({ by: "dfbetas" })).toEqual(bySize(largest).slice(0, 5));
  expect(ranked({ among: [7, 9, 999] }).sort()).toEqual([7, 9]);
});

test("the smooth follows a parabola in large data", async () => {
  const { uniform, normal } = generator(9);
  const x = column(50_000, () => 2 * uniform() - 1);
  const model = await fit({ x, y: x.map((at) => at + at * at + 0.3 * normal()) }, "y ~ x");
  const { smooth } = model.residualPlot({ against: "x" });
  expectClose(
    smooth.y,
    smooth.x.map((at) => at * at - 1 / 3),
    1,
  );
});
