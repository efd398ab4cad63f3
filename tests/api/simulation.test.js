import { fit, simulateTable } from "regression-explorer";
import { describe, expect, test } from "vitest";
import { referenceTable } from "./examples.js";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const moment = (values, power) => mean(values.map((value) => value ** power));
const near = (values, digits = 9) => Array.from(values, (value) => expect.closeTo(value, digits));
const column = async (truth, name) => (await simulateTable(truth)).values(name);
const errorsOf = (truth) => column({ n: 100_000, truthColumns: true, ...truth }, "error");
const shareAbove = (values, limit) => mean(values.map((value) => +(value > limit)));

async function samplesOf(truth, { formula = "y ~ x", options, ...query } = {}) {
  const model = await fit(await simulateTable(truth), formula, options);
  return model.samples({ truth, count: 4000, ...query });
}

describe("one sample", () => {
  // The last number is R's 95th percentile: qnorm, qexp − 1, qt(, 4) / √2 and qunif.
  test.each([
    ["normal", 1.644854],
    ["skewed", 1.995732],
    ["heavy", 1.507443],
    ["uniform", 1.558846],
  ])("%s errors have mean 0, the chosen sd, and their law's tail", async (law, percentile) => {
    const errors = await errorsOf({ law, sd: 3 });
    expect(Math.abs(mean(errors))).toBeLessThan(0.03);
    expect(moment(errors, 2) / 9).toBeCloseTo(1, 1);
    expect(Math.abs(shareAbove(errors, 3 * percentile) - 0.05)).toBeLessThan(0.0025);
  });

  test("each dial breaks its own assumption by the amount that it says", async () => {
    const linked = await errorsOf({ autocorrelation: 0.8 });
    expect(moment(linked, 2)).toBeCloseTo(1, 1);
    expect(mean(linked.slice(1).map((error, i) => error * linked[i]))).toBeCloseTo(0.8, 1);
    const [plain, stray] = [await errorsOf({}), await errorsOf({ outliers: 0.1 })];
    const moves = stray.map((error, i) => Math.round(error - plain[i]));
    expect(new Set(moves)).toEqual(new Set([-6, 0, 6]));
    expect(mean(moves.map((move) => +(move !== 0)))).toBeCloseTo(0.1, 2);

    const table = await simulateTable({ unequal: 0.5, curvature: 2, truthColumns: true });
    const z = table.values("x").map((x) => (x - 5) / 2);
    expect([...table.values("error")]).toEqual(near(z.map((at, i) => plain[i] * Math.exp(at / 2))));
    expect([...table.values("true_mean")]).toEqual(
      near(z.map((at) => 4.5 + at + 2 * (at * at - 1))),
    );
  });

  test.each(["normal", "uniform", "even"])("%s predictors have their moments", async (layout) => {
    const truth = { n: 40_000, slopes: [1, 2, 3], means: [1, 4], spreads: [2, 3], layout };
    const table = await simulateTable({ ...truth, collinearity: 0.7 });
    const [a, b, c] = [
      ["x1", 1, 2],
      ["x2", 4, 3],
      ["x3", 4, 3],
    ].map(([name, centre, spread]) => table.values(name).map((x) => (x - centre) / spread));
    for (const [one, other] of [
      [a, b],
      [b, c],
      [c, a],
    ]) {
      expect([mean(one), moment(one, 2)]).toEqual(near([0, 1], 1));
      expect(Math.abs(mean(one.map((z, i) => z * other[i])) - 0.7)).toBeLessThan(0.02);
    }
  });

  test("a seed fixes the sample, which grows with n and keeps its x from sample to sample", async () => {
    const y = await column({ seed: 5 }, "y");
    expect((await column({ seed: 5, n: 50 }, "y")).slice(0, 30)).toEqual(y);
    expect(await column({ seed: 6 }, "y")).not.toEqual(y);
    expect(await column({ seed: 5, sample: 2 }, "y")).not.toEqual(y);
    expect(await column({ seed: 5, sample: 2 }, "x")).toEqual(await column({ seed: 5 }, "x"));
  });

  test("with no errors, a fit gives back the groups' true coefficients", async () => {
    const table = await simulateTable({ sd: 0, shifts: [0, 3], slopeShifts: [0, -1] });
    const { coefficients } = await fit(table, "y ~ x * group");
    expect(coefficients.map(({ estimate }) => estimate)).toEqual(near([2, 0.5, 3, -1]));
  });

  test.each([
    [{ n: 2e6 }, /“n” must be from 1 to/],
    [{ slopes: [1, 1, 1], collinearity: -0.6 }, /from -0.5 to 1/],
    [{ spreads: [] }, /spreads/],
    [{ predictors: ["y"] }, /Two columns/],
    [{ shifts: [0, 1], levels: ["B"] }, /name of its own/],
  ])("%j is refused", (truth, message) => expect(simulateTable(truth)).rejects.toThrow(message));
});

describe("many samples", () => {
  const broken = { law: "skewed", unequal: 0.4, autocorrelation: 0.3, outliers: 0.1, curvature: 1 };

  test.each([{}, { covariance: "HC1" }, { covariance: "HC3", weights: "x2", level: 0.8 }])(
    "each is what fit() makes of that sample, with %j",
    async (options) => {
      const truth = { ...broken, slopes: [2, -1], means: [5, 20], shifts: [0, 1, 2], sample: 2 };
      const formula = "y ~ poly(x1, 3) + log(x2) + group";
      const arranged = async (sample) =>
        (await simulateTable({ ...truth, sample })).arranged({ excluded: [3, 8] });
      const model = await fit(await arranged(2), formula, options);
      const samples = model.samples({ truth, count: 300, shown: 277 });
      const table = await arranged(277);
      const refit = await fit(table, formula, options);
      const at = ({ estimates, low, high }) => [estimates[276], low[276], high[276]];
      expect(samples.coefficients.map(at)).toEqual(
        refit.coefficients.map((row) => near([row.estimate, row.confLow, row.confHigh], 8)),
      );
      expect([...samples.response]).toEqual(
        near(Array.from(samples.rows, (row) => table.values("y")[row - 1])),
      );
      const predicted = refit.predict({ rows: await simulateTable(truth) }).table;
      for (const [k, { row }] of samples.means.entries()) {
        const { estimate, confLow, confHigh, predLow, predHigh } = predicted[row - 1];
        expect(at(samples.means[k])).toEqual(near([estimate, confLow, confHigh], 8));
        if (options.weights) continue;
        expect(at(samples.newValues[k])).toEqual(near([estimate, predLow, predHigh], 8));
      }
    },
  );

  test("with sound errors, every kind of interval covers as it claims", async () => {
    const samples = await samplesOf({ n: 8, sd: 2 }, { count: 10_000 });
    for (const each of [...samples.coefficients, ...samples.means, ...samples.newValues]) {
      expect(Math.abs(each.coverage - 0.95)).toBeLessThan(0.008);
      expect(each.margin).toBeCloseTo(0.0043, 3);
      expect(each.verdict).toBe("asClaimed");
    }
    const slope = samples.coefficients[1];
    const x = await column({ n: 8 }, "x");
    const exact = 2 / Math.sqrt(8 * (moment(x, 2) - mean(x) ** 2));
    expect([slope.truth, slope.sd / exact, slope.claimedSd / exact]).toEqual(near([0.5, 1, 1], 1));
    expect(slope.theory.reduce((sum, height) => sum + height) / 10_000).toBeCloseTo(1, 3);
  });

  test("each broken assumption spoils what theory says it does", async () => {
    const skewed = await samplesOf({ law: "skewed", layout: "even" });
    expect(Math.abs(skewed.coefficients[1].coverage - 0.95)).toBeLessThan(0.015);
    const fanned = await samplesOf({ unequal: 0.6, layout: "even" });
    expect(fanned.newValues[0].verdict).toBe("tooHigh");
    expect(fanned.newValues[2].coverage).toBeLessThan(0.8);
    const linked = await samplesOf({ autocorrelation: 0.8, layout: "even" });
    expect(linked.coefficients[1].coverage).toBeLessThan(0.6);
    expect((await samplesOf({ curvature: 1 })).means[2].verdict).toBe("tooLow");
  });

  test("the truth is that of the fitted terms, and stays put when a predictor is left out", async () => {
    const curved = await samplesOf({ curvature: 4 }, { formula: "y ~ x + I(x^2)", count: 1 });
    expect(curved.coefficients.map(({ truth }) => truth)).toEqual(near([23, -9.5, 1], 7));
    const truth = { slopes: [1, 2], collinearity: 0.8 };
    const { isInReach, coefficients } = await samplesOf(truth, { formula: "y ~ x1" });
    expect(isInReach).toBe(false);
    expect(coefficients[1].truth).toBeCloseTo(1, 9);
    const lean = (await fit(await simulateTable(truth), "x2 ~ x1")).coefficients[1].estimate;
    expect(coefficients[1].mean).toBeCloseTo(1 + 2 * lean, 1);
  });

  test("a fit of real data can be taken for the truth, and changed", async () => {
    const model = await fit(await referenceTable("mtcars"), "log(mpg) ~ wt + factor(cyl)", {
      weights: "hp",
    });
    for (const [k, each] of model.samples({ count: 5000 }).coefficients.entries()) {
      expect(each.truth).toBeCloseTo(model.coefficients[k].estimate, 12);
      expect(each.sd / model.coefficients[k].stdError).toBeCloseTo(1, 1);
      expect(each.verdict).toBe("asClaimed");
    }
    const { coefficients, lines } = model.samples({ pretend: { coefficients: { wt: 0 } } });
    expect(coefficients[1].truth).toBe(0);
    expect(Math.abs(coefficients[1].mean)).toBeLessThan(0.1 * coefficients[1].sd);
    expect(lines.truth[40]).toBeCloseTo(lines.truth[0], 9);
  });

  test.each([1e-150, 1e150])("coverage does not depend on a scale of %d", async (scale) => {
    const [x, y] = [await column({}, "x"), await column({}, "y")];
    const misses = async (by) =>
      (await fit({ x, y: y.map((value) => value * by) }, "y ~ x", { covariance: "HC2" })).samples()
        .coefficients[1].misses;
    expect(await misses(scale)).toEqual(await misses(1));
  });

  test("more samples keep the first ones, and the bins", async () => {
    const [few, more] = [await samplesOf({}, { count: 3 }), await samplesOf({}, { count: 900 })];
    expect(more.coefficients[1].estimates.slice(0, 3)).toEqual(few.coefficients[1].estimates);
    expect(more.coefficients[1].breaks).toEqual(few.coefficients[1].breaks);
  });

  test.each([
    [{}, { count: 30_000 }, /“count” must be/],
    [{ n: 20_000 }, {}, /the limit is [\d,]+ samples/],
    [{ sd: 0 }, {}, /need errors/],
    [{}, { formula: "log(y) ~ x" }, /no transformation/],
    [{}, { options: { covariance: "neweyWest" } }, /classical or HC/],
  ])("%j with %j is refused", (truth, query, message) =>
    expect(samplesOf(truth, query)).rejects.toThrow(message),
  );
});
