import fc from "fast-check";
import {
  bivariateDensity,
  fit,
  innerProducts,
  normalConditional,
  normalDensity,
  normalLinear,
} from "regression-explorer";
import { expect, test } from "vitest";

const phi = (z) => Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
const worst = (values, wanted) =>
  Math.max(...Array.from(values, (value, k) => Math.abs(value - wanted(k))));

test("integrating a normal pair gives what the exact formulas do", async () => {
  const within = (min, max) => fc.double({ min, max, noNaN: true });
  const queries = fc.record({
    correlation: within(-0.95, 0.95),
    sd: within(0.2, 5),
    given: within(-3.5, 3.5),
    weight: within(-3, 3),
  });
  const property = fc.asyncProperty(queries, async (query) => {
    const { correlation, sd, given, weight } = query;
    const covariance = [
      [1, correlation * sd],
      [correlation * sd, sd * sd],
    ];
    const normal = { mean: [0, 0], covariance };
    const pair = await bivariateDensity(query);
    const sum = await normalLinear({ ...normal, matrix: [[1, weight]] });
    const slice = await normalConditional({ ...normal, given: [1], values: [given] });
    expect(pair.correlation).toBeCloseTo(correlation, 8);
    expect(worst(pair.covariance.flat(), (k) => covariance.flat()[k])).toBeLessThan(1e-8);
    expect(pair.slope).toBeCloseTo(correlation * sd, 8);
    expect(pair.a.sd).toBeCloseTo(1, 8);
    expect(pair.b.sd).toBeCloseTo(sd, 8);
    expect(pair.combination.sd ** 2).toBeCloseTo(sum.covariance[0][0], 6);
    expect(pair.conditional.mean).toBeCloseTo(slice.mean[0], 8);
    expect(pair.conditional.sd ** 2).toBeCloseTo(slice.covariance[0][0], 8);
    for (const curve of [pair.a, pair.b, pair.combination, pair.conditional])
      expect(curve.gap).toBeLessThan(1e-8);
    const { x, z, y } = pair.grid;
    expect(worst(pair.conditionalMeans, (k) => correlation * sd * x[k])).toBeLessThan(1e-8);

    const at = async (points) => (await normalDensity({ ...normal, points })).table;
    const heights = await at(Array.from(y, (_, k) => [x[k % x.length], z[(k / x.length) | 0]]));
    expect(worst(y, (k) => heights[k].density)).toBeLessThan(1e-12);
    const cut = await at(Array.from(z, (b) => [given, b]));
    expect(worst(pair.slice, (k) => cut[k].density)).toBeLessThan(1e-12);
    for (const { height, a, b } of pair.contours) {
      const along = await at(Array.from(a, (_, k) => [a[k], b[k]]));
      expect(
        worst(
          along.map(({ density }) => density),
          () => height,
        ),
      ).toBeLessThan(1e-10);
    }
  });
  await fc.assert(property, { seed: 8, numRuns: 12 });
});

test("the twisted pair has normal marginals, and is not jointly normal", async () => {
  const pair = await bivariateDensity({ law: "twisted", given: 1 });
  const density = (a, b) => phi(a) * phi(b) * (1 + a * b * Math.exp(-(a * a + b * b) / 2));
  for (const { x, density } of [pair.a, pair.b])
    expect(worst(density, (k) => phi(x[k]))).toBeLessThan(1e-12);
  expect(pair.correlation).toBeCloseTo(1 / 8, 12);
  const mean = (a) => (a * Math.exp((-a * a) / 2)) / Math.sqrt(8);
  expect(worst(pair.conditionalMeans, (k) => mean(pair.grid.x[k]))).toBeLessThan(1e-12);
  expect(worst(pair.slice, (k) => density(1, pair.grid.z[k]))).toBeLessThan(1e-14);
  expect(pair.combination.gap).toBeGreaterThan(0.005);
  for (const { height, a, b } of pair.contours)
    expect(
      worst(
        a.map((_, k) => density(a[k], b[k])),
        () => height,
      ),
    ).toBeLessThan(1e-10);
});

test("the crossed pair is uncorrelated, with normal marginals, and dependent", async () => {
  const pair = await bivariateDensity({ law: "crossed", correlation: 0.9, given: 2 });
  expect(pair.correlation).toBeCloseTo(0, 12);
  expect(Math.max(pair.a.gap, pair.b.gap)).toBeLessThan(1e-12);
  expect(pair.conditional.mean).toBeCloseTo(0, 12);
  expect(pair.conditional.sd ** 2).toBeCloseTo(1 - 0.81 + 0.81 * 4, 10);
});

test.each([{ correlation: 1 }, { sd: 0 }, { given: 4 }, { weight: 1e3 }])(
  "%o is refused by name",
  async (query) => {
    await expect(bivariateDensity(query)).rejects.toThrow(Object.keys(query)[0]);
  },
);

test("residuals are at right angles to the design's columns", async () => {
  const [x, y] = [
    [0, 2, 4],
    [4, 5, 0],
  ];
  const { residual } = (await fit({ x, y }, "y ~ x")).rows({ columns: ["residual"] });
  const vectors = [Array.from(residual), [1, 1, 1], x, y, [0, 0, 0]];
  const { products, degrees } = await innerProducts({ vectors });
  expect(worst(products[0], (k) => [6, 0, 0, 6, 0][k])).toBeLessThan(1e-12);
  expect(products[2][3]).toBe(10);
  expect(degrees[0][1]).toBeCloseTo(90, 10);
  expect(degrees[2][0]).toBeCloseTo(90, 10);
  expect(degrees[1][2]).toBeCloseTo((Math.acos(6 / Math.sqrt(60)) * 180) / Math.PI, 10);
  expect(degrees[3][3]).toBe(0);
  expect(degrees[4][0]).toBeNull();
});
