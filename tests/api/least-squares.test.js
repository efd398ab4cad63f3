import { bestLinearPredictor, fit } from "regression-explorer";
import { expect, test } from "vitest";
import { expectClose } from "./close.js";
import { field, noise, referenceTable } from "./examples.js";

const cars = await referenceTable("mtcars");
const warningKinds = (model) => model.warnings.map(({ kind }) => kind);

test("four predictors of mtcars give the textbook's figures", async () => {
  const model = await fit(cars, "mpg ~ wt + disp + hp + cyl");
  const { sigma, rSquared, fStatistic } = model.summary;
  expect(
    field(model, "estimate")
      .map((b) => b.toFixed(5))
      .join(" "),
  ).toBe("40.82854 -3.85390 0.01160 -0.02054 -1.29332");
  expect([sigma, rSquared, fStatistic].map((x) => x.toPrecision(4)).join(" ")).toBe(
    "2.513 0.8486 37.84",
  );
});

test.each([
  [0.0018, [1000, 2000, 3000, 4000], [3, 4, 7, 8]],
  [2.1e9, [1e-9, 2e-9, 3e-9, 4e-9], [2, 4, 7, 8]],
  [0.002, [0, 1000, 2000, 3000, 4000].map((t) => 1.7e12 + t), [1, 3, 5, 7, 9]],
])("a slope of %d survives its scale", async (slope, x, y) => {
  expectClose((await fit({ x, y }, "y ~ x")).coefficients[1].estimate, slope, 1e-14);
});

test.each(["year + I(year^2) + I(year^3)", "poly(year, 3, raw = TRUE)"])(
  "the raw cubic %s predicts 512 for 2023",
  async (cubic) => {
    const year = [2015, 2016, 2017, 2018, 2019, 2020, 2021, 2022];
    const model = await fit({ year, y: year.map((t) => (t - 2015) ** 3) }, `y ~ ${cubic}`);
    expectClose(model.predict({ rows: [{ year: 2023 }] }).table[0].estimate, 512, 1e-12);
  },
);

test("R² without an intercept is uncentred, and says so", async () => {
  const data = { x: [1, 2, 3], y: [2, 1, 4] };
  const { summary } = await fit(data, "y ~ x - 1");
  expect(summary.uncentred).toBe(true);
  expectClose(summary.rSquared, 16 ** 2 / (14 * 21));
  expect((await fit(data, "y ~ x")).summary.uncentred).toBe(false);
});

test.each([
  ["is constant", [0.7, 0.7, 0.7, 0.7]],
  ["fit is exact", [0.4, 0.7, 1, 1.3]],
])("“%s” is explained, with no p-values", async (words, y) => {
  const model = await fit({ x: [1, 2, 3, 4], y }, "y ~ x");
  expect(model.warnings).toMatchObject([
    { kind: "perfectFit", message: expect.stringContaining(words) },
  ]);
  expect([...field(model, "pValue"), model.summary.fPValue, model.anova().table[0].pValue]).toEqual(
    [null, null, null, null],
  );
});

test("a difference typed in decimals is aliased in a million rows", async () => {
  const repeated = (values) => new Float64Array(1e6).map((_, i) => values[i % values.length]);
  const [before, after] = [1, 2].map((seed) =>
    noise(37, seed).map((e) => (1e6 + 50 * e).toFixed(2)),
  );
  const change = after.map((value, i) => (value - before[i]).toFixed(2));
  const data = Object.entries({ before, after, change, y: noise(37, 3) }).map(([name, x]) => [
    name,
    repeated(x),
  ]);
  const model = await fit(Object.fromEntries(data), "y ~ before + after + change");
  expect(field(model, "estimate").map((b) => b === null)).toEqual([false, false, false, true]);
  model.dispose();
});

test("a row of weight zero has no say, however far out it lies", async () => {
  const data = { x: [1e18, 1, 2, 3, 4], y: [-1e18, 3, 4, 7, 8], w: [0, 1, 1, 1, 1] };
  const model = await fit(data, "y ~ x", { weights: "w" });
  expectClose(field(model, "estimate"), [1, 1.8]);
  expect(warningKinds(model)).toEqual([]);
});

test("an overwhelming weight pins the line to its row, and keeps the slope", async () => {
  const data = { x: [1, 2, 3, 4], y: [3, 4, 7, 8], w: [1e20, 1, 1, 1] };
  expectClose((await fit(data, "y ~ x", { weights: "w" })).coefficients[1].estimate, 24 / 14);
});

test("a weight whose rounding swamps the other rows draws a warning", async () => {
  const data = { x: [1, 2, 3, 4], y: [3, 4, 7, 8], w: [1e30, 1, 1, 1] };
  expect(warningKinds(await fit(data, "y ~ x", { weights: "w" }))).toContain("illConditioned");
});

test.each([1e307, 1e-320])("weights near %d are refused, not misread", async (size) => {
  const data = { x: [1, 2, 3, 4], y: [3, 4, 7, 8], w: [size, size, size, size] };
  await expect(fit(data, "y ~ x", { weights: "w" })).rejects.toThrow(/“w”.*rescale/);
});

test("a subtracted variable keeps its missing rows out, unless it came from a dot", async () => {
  const data = { x: [1, 2, 3, 4, 5], z: [1, null, 0, 2, 2], y: [3, 4, 7, 8, 8] };
  expect((await fit(data, "y ~ x + z - z")).droppedRows).toEqual([2]);
  expect((await fit(data, "y ~ . - z")).droppedRows).toEqual([]);
});

test("a date predictor takes ISO text and Date objects", async () => {
  const day = [1, 2, 3, 4].map((d) => new Date(Date.UTC(2024, 0, d)));
  const model = await fit({ day, y: [3, 4, 7, 8] }, "y ~ day");
  const at = (days) => model.predict({ rows: { day: days } }).table.map((row) => row.estimate);
  expectClose(at(["2024-01-05", "2024-01-05T12:00:00"]), [10, 10.9]);
  expectClose(at([new Date("2024-01-05")]), [10]);
  expect(at(["2024-01-05", null])[1]).toBeNull();
  expect(() => at(["soon"])).toThrow(/“day” must be a date.*“soon”/);
});

test("type 2 sums of squares are differences of fits, also with an empty cell", async () => {
  const residual = async (terms) => (await fit(cars, `mpg ~ ${terms}`)).sumsOfSquares.residual;
  const [a, b] = ["factor(cyl)", "factor(gear)"];
  const model = await fit(cars, `mpg ~ ${a} * ${b}`);
  const [onlyA, onlyB, both] = await Promise.all([a, b, `${a} + ${b}`].map(residual));
  const full = model.sumsOfSquares.residual;
  const { table } = model.anova({ type: 2 });
  expectClose(
    table.map((row) => row.sumSq),
    [onlyB - both, onlyA - both, both - full, full],
  );
  expect(table.map((row) => row.df)).toEqual([2, 2, 3, 24]);
  expect(() => model.anova({ type: 3 })).toThrow(/aliased/);
});

test.each([
  [
    {
      covariance: [
        [1, 2],
        [2, 1],
      ],
    },
    /positive definite/,
  ],
  [
    {
      covariance: [
        [1, 0.5],
        [0.2, 1],
      ],
    },
    /symmetric/,
  ],
  [{ mean: [0] }, /for each mean/],
  [{ responses: [3] }, /positions from 1/],
])("impossible moments are refused: %j", async (fault, message) => {
  const moments = {
    mean: [0, 0],
    covariance: [
      [1, 0],
      [0, 1],
    ],
    responses: [1],
    ...fault,
  };
  await expect(bestLinearPredictor(moments)).rejects.toThrow(message);
});
