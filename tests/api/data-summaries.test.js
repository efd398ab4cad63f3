// Expected values are from R 4.2: summary, cov, cor, t.test, cor.test and lm.
import fc from "fast-check";
import { makeTable, readTable } from "regression-explorer";
import { expect, test } from "vitest";

const data = {
  x: [2.5, 3.1, 4.7, null, 6.2, 8.9, 7.4, 10.3, 12.8],
  y: [10, 14, null, 13, 21, 19, 27, 24, 35],
  z: [5, 3, 6, 2, 8, 4, 9, 7, 11],
  flat: Array(9).fill(0.1),
  g: ["a", "b", "a", null, "c", "a", "b", "a", "c"],
};
const table = await makeTable(data);

const near = (expected) =>
  typeof expected === "number"
    ? expect.closeTo(expected, 12)
    : Array.isArray(expected)
      ? expected.map(near)
      : Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, near(value)]));

test("a summary passes over missing values", () => {
  expect(table.summarize({ column: "x" })).toEqual(
    near({
      n: 8,
      mean: 6.9875,
      sd: 3.57948020967131,
      min: 2.5,
      lowerQuartile: 4.3,
      median: 6.8,
      upperQuartile: 9.25,
      max: 12.8,
    }),
  );
});

test("matrices use the rows that are complete in all their columns", () => {
  const { n, mean, covariance, correlation } = table.describe({ columns: ["x", "y", "z"] });
  expect(n).toBe(7);
  expect(mean).toEqual(near([7.31428571428571, 21.42857142857143, 6.71428571428571]));
  expect(covariance[1]).toEqual(near([27.59285714285715, 68.95238095238095, 20.80952380952381]));
  expect(correlation[2]).toEqual(near([0.664269601322595, 0.873120337825984, 1]));
});

test("a constant has no variance and no correlation", () => {
  const { mean, variance, correlation } = table.describe({ columns: ["flat", "z"] });
  expect([mean[0], variance[0], correlation[0][1]]).toEqual([0.1, 0, null]);
  expect(() => table.correlation({ columns: ["z", "flat"] })).toThrow(/does not vary/);
  expect(() => table.correlation({ columns: ["flat", "z"] })).toThrow(/does not vary/);
  expect(table.meanTest({ column: "flat", mean: 1 })).toMatchObject({
    statistic: null,
    pValue: null,
  });
});

test("a large offset or a tiny scale costs no accuracy", async () => {
  const steps = Array.from({ length: 1001 }, (_, i) => i);
  const far = await makeTable({
    a: steps.map((i) => 1e12 + i),
    b: steps.map((i) => -i * 2 ** -600),
  });
  const { variance, correlation } = far.describe({ columns: ["a", "b"] });
  expect(variance[0]).toBeCloseTo((1001 * 1002) / 12, 9);
  expect(correlation[0][1]).toBeCloseTo(-1, 14);
});

test("the test of a mean is t.test", () => {
  expect(table.meanTest({ column: "x", mean: 5, level: 0.9 })).toEqual(
    near({
      estimate: 6.9875,
      stdError: 1.265537364690815,
      statistic: 1.570479114605652,
      df: 7,
      pValue: 0.160296049372968,
      confLow: 4.589839984914795,
      confHigh: 9.385160015085207,
      n: 8,
    }),
  );
});

test("the test of a correlation is cor.test", () => {
  expect(table.correlation({ columns: ["x", "y"] })).toMatchObject(
    near({
      estimate: 0.8896367173453509,
      statistic: 4.356083908611676,
      df: 5,
      pValue: 0.00731716910585129,
      confLow: 0.41380954433782957,
      confHigh: 0.9836801413463678,
    }),
  );
});

test("a partial correlation is that of the residuals, with the t of the coefficient", () => {
  expect(table.correlation({ columns: ["x", "y"], given: ["z"] })).toMatchObject(
    near({
      estimate: 0.8497364520564906,
      statistic: 3.223535799294751,
      df: 4,
      pValue: 0.0321722903806692,
      confLow: 0.1229922590868373,
      confHigh: 0.9832414479022618,
    }),
  );
});

test("points on a falling line have a correlation of −1 and no test", async () => {
  const line = await makeTable({ a: [1, 2, 3, 4], b: [8, 6, 4, 2] });
  expect(line.correlation({ columns: ["a", "b"] })).toMatchObject({ estimate: -1, pValue: null });
});

test("text, and a column named twice, are refused by name", () => {
  expect(() => table.meanTest({ column: "g" })).toThrow(/“g”/);
  expect(() => table.describe({ columns: ["x", "g"] })).toThrow(/“g”/);
  expect(() => table.correlation({ columns: ["x", "y"], given: ["x"] })).toThrow(
    /“x” is named twice/,
  );
});

test("dates are described, and correlated, as days", async () => {
  const days = await readTable("day,y\n1970-01-02,1\n1970-01-04,2\n1970-01-09,6\n");
  expect(days.summarize({ column: "day" })).toMatchObject(near({ mean: 4, median: 3 }));
  expect(days.correlation({ columns: ["day", "y"] }).estimate).toBeCloseTo(
    19 / Math.sqrt(26 * 14),
    14,
  );
});

test("every description follows the rows in use", () => {
  const some = table.arranged({ filter: "z > 4", excluded: [9] });
  expect(some.summarize({ column: "z" })).toMatchObject(near({ n: 5, mean: 7 }));
  expect(some.meanTest({ column: "z" })).toMatchObject(near({ n: 5, stdError: Math.SQRT1_2 }));
  expect(some.describe({ columns: ["z"] }).variance).toEqual(near([2.5]));
  const { levels, histogram, missing } = some.distribution({ column: "g" });
  expect([levels, Array.from(histogram.counts), missing]).toEqual([["a", "b", "c"], [3, 1, 1], 0]);
});

test("with no rows in use, there is nothing to report", () => {
  const none = table.arranged({ filter: "z > 100" });
  expect(none.summarize({ column: "x" })).toMatchObject({ n: 0, mean: null });
  expect(none.distributions.map(({ histogram }) => histogram.counts.length)).toEqual([
    0, 0, 0, 0, 0,
  ]);
  expect(() => none.describe({ columns: ["x"] })).toThrow(/No row/);
});

test("points are thinned evenly, and keep their row numbers", async () => {
  const long = await makeTable({ a: Float64Array.from({ length: 1000 }, (_, i) => i + 1) });
  const { row, columns } = long.points({ columns: ["a"], most: 4 });
  expect([Array.from(row), Array.from(columns[0])]).toEqual(Array(2).fill([250, 500, 750, 1000]));
});

test("a histogram's bins hold every finite value, at any scale", async () => {
  const numbers = fc.oneof(
    fc.array(fc.double(), { minLength: 1 }),
    fc.array(
      fc.integer({ min: -9, max: 30 }).map((n) => n / 10),
      { minLength: 1, maxLength: 60 },
    ),
    fc.array(
      fc.integer({ min: 0, max: 5 }).map((n) => 1e15 + n / 8),
      { minLength: 1 },
    ),
  );
  const property = fc.asyncProperty(numbers, async (a) => {
    const { breaks, counts } = (await makeTable({ a })).distribution({ column: "a" }).histogram;
    const finite = a.filter(Number.isFinite);
    expect(counts.reduce((sum, count) => sum + count, 0)).toBe(finite.length);
    expect(breaks.every((edge, k) => Number.isFinite(edge) && !(edge <= breaks[k - 1]))).toBe(true);
    if (finite.length > 0) expect(breaks[0]).toBeLessThanOrEqual(Math.min(...finite));
  });
  await fc.assert(property, { seed: 5, numRuns: 400 });
});

test("a value on the edge of two bins is in the upper one", async () => {
  const { histogram } = (await makeTable({ a: [0, 0.1, 0.2, 0.3, 0.3, 0.45, 0.6] })).distribution({
    column: "a",
  });
  expect(Array.from(histogram.breaks)).toEqual(near([0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6]));
  expect(Array.from(histogram.counts)).toEqual([1, 1, 1, 2, 1, 1]);
});
