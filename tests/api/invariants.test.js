import fc from "fast-check";
import { fit } from "regression-explorer";
import { expect, test } from "vitest";
import { expectClose } from "./close.js";
import { field, noise } from "./examples.js";

const formula = "y ~ x * group + z";
const holds = (arbitrary, check) =>
  fc.assert(fc.asyncProperty(samples, arbitrary, check), { seed: 1, numRuns: 40 });
const mapColumns = (data, change) =>
  Object.fromEntries(Object.entries(data).map(([name, values]) => [name, change([...values])]));

/** Values are multiples of 2⁻¹⁰, so that adding a whole number is exact. */
const samples = fc.tuple(fc.integer({ min: 20, max: 600 }), fc.nat(1000)).map(([n, seed]) => {
  const [x, z, e] = [1, 2, 3].map((k) =>
    noise(n, 3 * seed + k).map((v) => Math.round(v * 1024) / 1024),
  );
  const group = Array.from(x, (_, i) => "abc"[i % 3]);
  return { x, z, group, y: e.map((error, i) => 2 + x[i] * (1 + (i % 3)) - z[i] + (i % 3) + error) };
});

test("shifting a predictor and the response changes only the intercept", () =>
  holds(fc.integer({ min: -1e12, max: 1e12 }), async (data, shift) => {
    const moved = { ...data, z: data.z.map((v) => v + shift), y: data.y.map((v) => v - shift) };
    const [before, after] = [await fit(data, formula), await fit(moved, formula)];
    expectClose(field(after, "statistic").slice(1), field(before, "statistic").slice(1), 1e-9);
  }));

test("a change of units leaves every test alone", () =>
  holds(
    fc.tuple(fc.integer({ min: -200, max: 200 }), fc.integer({ min: -90, max: 90 })),
    async (data, [a, b]) => {
      const scaled = {
        ...data,
        x: data.x.map((v) => v * 10 ** a),
        y: data.y.map((v) => v * 10 ** b),
      };
      const options = { covariance: "HC1" };
      const [before, after] = [
        await fit(data, formula, options),
        await fit(scaled, formula, options),
      ];
      expectClose(field(after, "statistic"), field(before, "statistic"), 1e-9);
      expectClose(after.summary.fStatistic, before.summary.fStatistic, 1e-9);
    },
  ));

test("the order of the rows does not matter", () =>
  holds(fc.nat(19), async (data, cut) => {
    const turned = mapColumns(data, (x) => [...x.slice(cut), ...x.slice(0, cut)].reverse());
    const [before, after] = [await fit(data, formula), await fit(turned, formula)];
    expectClose(field(after, "statistic"), field(before, "statistic"), 1e-12);
  }));

test("many copies of the rows, fitted in double, agree with one in extended precision", () =>
  holds(fc.integer({ min: 3200, max: 9000 }), async (data, rows) => {
    const copies = Math.ceil(rows / data.y.length);
    const many = await fit(
      mapColumns(data, (x) => Array(copies).fill(x).flat()),
      formula,
    );
    const one = await fit(data, formula);
    expectClose(field(many, "estimate"), field(one, "estimate"), 1e-9);
    expectClose(many.sumsOfSquares.residual, copies * one.sumsOfSquares.residual);
  }));

test("leverages sum to the rank, and no coding changes the fit", () =>
  holds(
    fc.constantFrom("y ~ group/x + z", "y ~ 0 + group + group:scale(x) + z"),
    async (data, recoded) => {
      const { leverage, fitted } = (await fit(data, recoded, { contrasts: "sum" })).rows();
      expect(leverage.reduce((sum, h) => sum + h)).toBeCloseTo(7, 10);
      expectClose(fitted, (await fit(data, formula)).rows().fitted, 1e-8);
    },
  ));
