import { readFileSync } from "node:fs";
import { fit, readTable } from "regression-explorer";
import { describe, expect, test } from "vitest";
import { column, generator } from "./assumptions-simulation.js";

const corpus = (name) =>
  readTable(readFileSync(new URL(`../reference/data/${name}.csv`, import.meta.url)));
const byCheck = (all) => Object.fromEntries(all.map((one) => [one.check, one]));
const checksOf = async (data, formula, query, options) =>
  byCheck((await fit(await data, formula, options)).assumptions(query));
const flagged = (checks) =>
  Object.keys(checks).filter((check) => /doubtful|violated/.test(checks[check].verdict));

/** A rising line with AR(1) errors. */
function series(n, correlation, seed = 1) {
  const { normal } = generator(seed);
  let error = 0;
  const x = column(n, (i) => i);
  const y = x.map((i) => {
    error = correlation * error + normal();
    return 10 * i + error;
  });
  return { x, y };
}

describe("Anscombe's quartet", () => {
  const set = (k) => checksOf(corpus("anscombe"), `y${k} ~ x${k}`);

  test("the first is fine", async () => {
    expect(Object.values(await set(1)).map(({ check, verdict }) => [check, verdict])).toEqual([
      ["linearity", "fine"],
      ["equalVariance", "fine"],
      ["normality", "fine"],
      ["independence", "unknown"],
      ["influence", "fine"],
      ["collinearity", "fine"],
    ]);
  });

  test("the second is curved, and a square mends it", async () => {
    const checks = await set(2);
    expect(flagged(checks)).toEqual(["linearity"]);
    expect(checks.linearity).toMatchObject({ verdict: "violated", sign: "bend", leads: true });
    expect(checks.linearity.remedies[0].formula).toBe("y2 ~ x2 + I(x2^2)");
  });

  test("the third has one outlier, which is the cause of all else", async () => {
    const checks = await set(3);
    expect(checks.influence).toMatchObject({ leads: true, rows: Int32Array.of(3) });
    expect(checks.influence.message).toMatch(/^Row 3 is an outlier/);
    expect(checks.linearity.verdict).toBe("fine");
    expect(checks.normality.cause).toBe("influence");
  });

  test("the fourth has one point that fixes the slope alone", async () => {
    const checks = await set(4);
    expect(flagged(checks)).toEqual(["influence"]);
    expect(checks.influence).toMatchObject({ sign: "pinned", rows: Int32Array.of(8) });
    expect(checks.linearity.verdict).toBe("unknown");
  });
});

describe("independence", () => {
  test("is unknown for mtcars and for a table sorted by its response", async () => {
    const { normal } = generator(2);
    const sorted = { x: column(200, normal), y: column(200, normal).sort() };
    for (const checks of [
      await checksOf(corpus("mtcars"), "mpg ~ wt"),
      await checksOf(sorted, "y ~ x"),
    ]) {
      expect(checks.independence).toMatchObject({ verdict: "unknown", sign: "noTimeOrder" });
    }
  });

  test("is tested in a rising series once its order is given", async () => {
    const [loose, bound] = [series(100, 0), series(100, 0.8)];
    expect((await checksOf(bound, "y ~ x")).independence.verdict).toBe("unknown");
    expect((await checksOf(bound, "y ~ x", { rowOrder: true })).independence.verdict).toBe(
      "violated",
    );
    expect((await checksOf(loose, "y ~ x", { time: "x" })).independence.verdict).toBe("fine");
  });

  test("follows a recognised year, whatever the order of the rows", async () => {
    const { x, y } = series(101, 0.8);
    const shuffled = (values) => values.map((_, i) => values[(i * 37) % 101]);
    const data = { Year: shuffled(x), y: shuffled(y) };
    expect((await checksOf(data, "y ~ Year")).independence).toMatchObject({
      verdict: "violated",
      column: "Year",
    });
    expect((await checksOf(data, "y ~ Year", { rowOrder: false })).independence.verdict).toBe(
      "unknown",
    );
  });

  test("takes neither a duration nor a repeated time for the order", async () => {
    const { uniform, normal } = generator(3);
    const durations = { time: column(50, uniform), y: column(50, normal) };
    expect((await checksOf(durations, "y ~ time")).independence.verdict).toBe("unknown");
    expect((await checksOf(corpus("chickWeight"), "weight ~ Time")).independence.verdict).toBe(
      "unknown",
    );
  });

  test("finds a season that neighbours do not show", async () => {
    const { normal } = generator(4);
    const y = column(120, (i) => normal() + 3 * (i % 4 === 0) - 3 * (i % 4 === 2));
    const { independence } = await checksOf({ y }, "y ~ 1", { rowOrder: true });
    expect(independence).toMatchObject({ verdict: "violated", sign: "cycle" });
  });

  test("refuses a time column that is absent or text", async () => {
    const model = await fit(await corpus("iris"), "Sepal.Length ~ Petal.Length");
    expect(() => model.assumptions({ time: "yaer" })).toThrow(/yaer/);
    expect(() => model.assumptions({ time: "Species" })).toThrow(/dates or numbers/);
  });
});

test("a trivial wobble in 100,000 rows is significant, and no alarm", async () => {
  const { uniform, normal } = generator(5);
  const x = column(100_000, () => 2 * uniform() - 1);
  const y = x.map((at) => at + 0.2 * at * at + (1 + 0.08 * at) * normal());
  const model = await fit({ x, y }, "y ~ x");
  expect(Math.max(model.reset.pValue, model.breuschPagan.pValue)).toBeLessThan(1e-20);
  const checks = byCheck(model.assumptions({ rowOrder: true }));
  expect(flagged(checks)).toEqual([]);
  expect([checks.linearity.sign, checks.equalVariance.sign]).toEqual(["slight", "slight"]);
});

test("one wild row among 100,000 is found", async () => {
  const { normal } = generator(6);
  const [x, y] = [column(100_000, normal), column(100_000, normal)];
  y[54_320] = 40;
  const { influence } = await checksOf({ x, y }, "y ~ x");
  expect(influence).toMatchObject({ sign: "outlier", rows: Int32Array.of(54_321) });
});

test("too few rows and an exact fit are unknown, with the reason", async () => {
  const few = await checksOf({ x: [1, 2, 3, 4], y: [2, 1, 5, 4] }, "y ~ x", { rowOrder: true });
  const exact = await checksOf({ x: column(30, (i) => i), y: column(30, (i) => 2 * i) }, "y ~ x", {
    rowOrder: true,
  });
  for (const check of ["linearity", "equalVariance", "normality", "independence", "influence"]) {
    expect(few[check]).toMatchObject({ verdict: "unknown", sign: "tooFewRows" });
    expect(exact[check]).toMatchObject({
      verdict: "unknown",
      message: expect.stringMatching(/exact/),
    });
  }
});

test("four giant stars that hide each other are named together", async () => {
  const { influence } = await checksOf(corpus("stars"), "log.light ~ log.Te");
  expect([...influence.rows.sort()]).toEqual([11, 20, 30, 34]);
});

test("the right weights mend an unequal variance", async () => {
  const { uniform, normal } = generator(7);
  const x = column(300, () => 1 + 9 * uniform());
  const data = { x, y: x.map((at) => at + at * normal()), w: x.map((at) => at ** -2) };
  expect((await checksOf(data, "y ~ x")).equalVariance.verdict).toBe("violated");
  expect((await checksOf(data, "y ~ x", {}, { weights: "w" })).equalVariance.verdict).toBe("fine");
});

test.each(["mpg ~ hp + I(hp^2)", "mpg ~ wt * hp"])(
  "the collinearity within %s is explained, and centring keeps the fit",
  async (formula) => {
    const cars = await corpus("mtcars");
    const model = await fit(cars, formula);
    const { collinearity } = byCheck(model.assumptions());
    expect(collinearity).toMatchObject({ verdict: "fine", sign: "structural" });
    const centred = await fit(cars, collinearity.remedies[0].formula);
    expect(centred.summary.sigma).toBeCloseTo(model.summary.sigma, 10);
    expect(Math.max(...centred.vif.map(({ gvif }) => gvif))).toBeLessThan(5);
  },
);

test.each([
  ["trees", "Volume ~ Girth + Height", "linearity"],
  ["cars", "dist ~ speed", "equalVariance"],
  ["warpbreaks", "breaks ~ wool * tension", "equalVariance"],
  ["usPop", "population ~ year", "linearity"],
  ["mcycle", "accel ~ times", "linearity"],
  ["prestige", "prestige ~ income + education + offset(women / 100)", "linearity"],
  ["cement", "y ~ .", "collinearity"],
])("%s, %s leads with %s, and its remedy does what it says", async (name, formula, check) => {
  const first = Object.values(await checksOf(corpus(name), formula)).find(({ leads }) => leads);
  expect(first.check).toBe(check);
  const [{ formula: mended, mends }] = first.remedies;
  expect(mends).toContain(check);
  const after = await checksOf(corpus(name), mended);
  expect(mends.filter((one) => after[one].verdict !== "fine")).toEqual([]);
});

test("a remedy quotes an awkward name", async () => {
  const { normal } = generator(8);
  const x = column(60, (i) => i - 30);
  const data = { "dose (mg)": x, "the y": x.map((at) => at * at + 20 * normal()) };
  const { linearity } = await checksOf(data, "`the y` ~ `dose (mg)`");
  expect(linearity.remedies[0].formula).toBe("`the y` ~ `dose (mg)` + I(`dose (mg)`^2)");
});

test("without remedies, the same checks need a look", async () => {
  const model = await fit(await corpus("mcycle"), "accel ~ times");
  const [full, brief] = [true, false].map((remedies) => byCheck(model.assumptions({ remedies })));
  expect(full.linearity.remedies).not.toEqual([]);
  expect(flagged(brief)).toEqual(flagged(full));
  expect(Object.values(brief).flatMap(({ remedies }) => remedies)).toEqual([]);
});
