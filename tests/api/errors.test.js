// Clustered and Newey-West standard errors, and generalised least squares.
import { fit, makeTable } from "regression-explorer";
import { describe, expect, test } from "vitest";
import { column, generator } from "./assumptions-simulation.js";
import { expectClose } from "./close.js";
import { field, referenceTable } from "./examples.js";
import { autoregressive, rowsOf, shuffled } from "./series.js";

const errors = (model) => field(model, "stdError");
const kinds = (model) => model.warnings.map(({ kind }) => kind);
const matrix = (n, cell) => Array.from({ length: n }, (_, i) => [...column(n, (j) => cell(i, j))]);
const data = { ...autoregressive(60, 0.6, 1), g: column(60, (i) => i % 20) };

function expectSameFit(one, other, tolerance = 1e-9) {
  expectClose(field(one, "estimate"), field(other, "estimate"), tolerance);
  expectClose(errors(one), errors(other), tolerance);
}

describe("standard errors", () => {
  test("clusters of one row give HC1, and a lag of 0 gives HC0", async () => {
    const weighted = { ...data, w: column(60, (i) => i % 4) };
    const under = (options) => fit(weighted, "y ~ x", { weights: "w", ...options });
    const single = await under({ covariance: "cluster", cluster: "t" });
    expectSameFit(single, await under({ covariance: "HC1" }));
    expect([single.summary.clusters, single.structure.dfTests]).toEqual([45, 44]);
    expectSameFit(
      await under({ covariance: "neweyWest", lag: 0 }),
      await under({ covariance: "HC0" }),
    );
  });

  test("Newey-West is the Bartlett-weighted sum of the scores' products", async () => {
    const model = await fit(data, "y ~ 0 + x", { covariance: "neweyWest", lag: 7 });
    const scores = model.rows().residual.map((e, i) => e * data.x[i]);
    const products = matrix(
      60,
      (i, j) => Math.max(0, 1 - Math.abs(i - j) / 8) * scores[i] * scores[j],
    );
    const total = (values) => values.reduce((sum, value) => sum + value);
    expectClose(errors(model), [
      Math.sqrt(total(products.flat())) / total(data.x.map((x) => x * x)),
    ]);
  });

  test("the time orders the rows, and the default lag follows their number", async () => {
    const sorted = await fit(data, "y ~ x", { covariance: "neweyWest" });
    expect(sorted.summary.lag).toBe(3);
    expectSameFit(
      await fit(shuffled(data), "y ~ x", { covariance: "neweyWest", time: "t" }),
      sorted,
    );
  });

  test("a row with no cluster is left out, and more slopes than clusters have no F", async () => {
    const gappy = { ...data, g: column(60, (i) => (i === 4 ? Number.NaN : i % 3)) };
    const model = await fit(gappy, "y ~ poly(x, 3)", { covariance: "cluster", cluster: "g" });
    expect([model.droppedRows, model.summary.fStatistic]).toEqual([[5], null]);
    expect(kinds(model)).toEqual(["fewClusters"]);
  });

  test("an option with no effect is warned of", async () => {
    expect(kinds(await fit(data, "y ~ x", { cluster: "g" }))).toEqual(["unusedOption"]);
  });

  test.each([
    ["y ~ x", { covariance: "cluster" }, /need the column/],
    ["y ~ factor(g)", { covariance: "cluster", cluster: "g" }, /fits each cluster of “g” apart/],
    ["y ~ x", { covariance: "neweyWest", lag: 60 }, /between 0 and 59/],
    ["y ~ x", { covariance: "neweyWest", time: "g" }, /“g” is 0 in both rows 1 and 21/],
  ])("%s with %o is refused", (formula, options, message) =>
    expect(fit(data, formula, options)).rejects.toThrow(message),
  );
});

describe("generalised least squares", () => {
  const gls = (rows, options, formula = "y ~ x") =>
    fit(rows, formula, { method: "gls", ...options });

  test("a diagonal covariance is weighted least squares, in every table", async () => {
    const w = column(60, (i) => 10 ** ((i % 9) - 4));
    const formula = "y ~ x * factor(g %% 3) + offset(t)";
    const given = await gls(
      data,
      { errorCovariance: matrix(60, (i, j) => (i === j) / w[i]) },
      formula,
    );
    const weighted = await fit({ ...data, w }, formula, { weights: "w" });
    expectSameFit(given, weighted, 1e-8);
    expectClose(given.summary.logLik, weighted.summary.logLik);
    for (const type of [1, 2, 3]) {
      const sums = (model) => model.anova({ type }).table.map(({ sumSq }) => sumSq);
      expectClose(sums(given), sums(weighted), 1e-8);
    }
    expect(given.predict({ rows: [{ x: 0, g: 1, t: 0 }] }).table[0].predLow).toBeNull();
  });

  test.each(["ml", "reml"])(
    "AR(1) by %s across gaps is the best such matrix",
    async (likelihood) => {
      const kept = rowsOf(data).filter((_, i) => i % 7 !== 3 && i % 11 !== 4);
      const model = await gls(kept.toReversed(), { time: "t", likelihood });
      const at = (rho) => {
        const errorCovariance = matrix(
          kept.length,
          (i, j) => rho ** Math.abs(kept[i].t - kept[j].t),
        );
        return gls(kept, { errorCovariance, likelihood });
      };
      const { rho, logLik } = model.summary;
      const same = await at(rho);
      expectSameFit(model, same);
      expectClose(same.summary.logLik, logLik);
      expectClose(model.rows().normalized.toReversed(), same.rows().normalized, 1e-7);
      for (const step of [-1e-4, 1e-4])
        expect((await at(rho + step)).summary.logLik).toBeLessThan(logLik);
    },
  );

  test.each([257, 515])("a matrix of %i rows, factored in blocks, matches AR(1)", async (n) => {
    const series = autoregressive(n, 0.98, 3);
    const model = await gls(series, { time: "t" });
    const { rho, logLik } = model.summary;
    const errorCovariance = matrix(n, (i, j) => rho ** Math.abs(i - j));
    const same = await gls(series, { errorCovariance });
    expectSameFit(model, same);
    expectClose(same.summary.logLik, logLik);
    const repeated = (i) => (i === n - 1 ? 0 : i);
    const singular = matrix(n, (i, j) => errorCovariance[repeated(i)][repeated(j)]);
    await expect(gls(series, { errorCovariance: singular })).rejects.toThrow(/positive definite/);
  });

  test("units and aliased columns change nothing else", async () => {
    const plain = await gls(data, { likelihood: "reml" });
    const other = await gls(data, { likelihood: "reml" }, "I(y * 1e90) ~ I(x * 1e-70) + x");
    expectClose(other.summary.rho, plain.summary.rho, 1e-6);
    expectClose(
      errors(other).slice(0, 2),
      [errors(plain)[0] * 1e90, errors(plain)[1] * 1e160],
      1e-6,
    );
  });

  test("a matrix for the whole table follows the rows that are left", async () => {
    const cell = (i, j) => 0.5 ** Math.abs(i - j);
    const gappy = { ...data, x: data.x.map((x, i) => (i === 0 ? Number.NaN : x)) };
    expectSameFit(
      await gls(gappy, { errorCovariance: matrix(60, cell) }),
      await gls(rowsOf(data).slice(1), { errorCovariance: matrix(59, cell) }),
    );
  });

  test("rows left out within a series with no time column are warned of", async () => {
    const model = await gls(await referenceTable("airquality"), {}, "Ozone ~ Temp");
    expect(model.warnings[0].message).toMatch(/rows 4 and 6 count as neighbours/);
  });

  test.each([
    [{ errorCovariance: matrix(60, () => 1) }, /not positive definite/],
    [{ errorCovariance: matrix(60, (i, j) => +(i <= j)) }, /symmetric.*row 1 has 1 in column 2/],
    [{ errorCovariance: matrix(3, () => 1) }, /3 rows and the data has 60/],
    [{ errorCovariance: [[1, 0], [0]] }, /must be square/],
    [{ errorCovariance: [[1, "0"]] }, /must be a finite number/],
    [{ errorCovariance: [[1, Number.NaN]] }, /must be a finite number/],
    [{ time: "x" }, /“x” does not go in even steps/],
  ])("%# is refused", (options, message) => expect(gls(data, options)).rejects.toThrow(message));

  test("errors that wander have no restricted maximum", async () => {
    const wandering = { t: data.t, y: data.t.map((t) => t * t) };
    await expect(gls(wandering, { likelihood: "reml" }, "y ~ 1")).rejects.toThrow(/one difference/);
  });

  test("200,000 rows need no large matrix", async () => {
    const { summary } = await gls(autoregressive(200_000, 0.9, 2));
    expect(summary.rho).toBeCloseTo(0.9, 2);
  });
});

describe("remedies", () => {
  const checkOf = (model, check, query) =>
    model.assumptions(query).find((one) => one.check === check);
  const ofKind = ({ remedies }, kind) => remedies.find((remedy) => remedy.kind === kind);
  const { normal, uniform } = generator(5);
  const x = column(300, () => 1 + 9 * uniform());
  const g = Array.from(x, (_, i) => ['a "b"', "c", "d"][i % 3]);

  test.each([
    ["a number", "y ~ .", { x, y: x.map((value) => value * normal()) }, /\* x\^-[12]\./],
    [
      "a distant number",
      "y ~ x",
      { x: x.map((v) => v + 1e6), y: x.map((v) => v * normal()) },
      /x - 1/,
    ],
    ["a category", "y ~ g", { g, y: x.map((_, i) => (1 + 2 * (i % 3)) * normal()) }, /g == "c"/],
  ])("weights mend a spread that follows %s", async (_, formula, rows, expression) => {
    const table = await makeTable(rows);
    const model = await fit(table, formula);
    const remedy = ofKind(checkOf(model, "equalVariance"), "weights");
    expect(remedy.column.expression).toMatch(expression);
    const wider = table.arranged({ computed: [remedy.column] });
    const after = await fit(wider, remedy.formula ?? formula, remedy.options);
    expect(field(after, "term")).toEqual(field(model, "term"));
    expect(checkOf(after, "equalVariance").verdict).toBe("fine");
    expectClose(after.summary.sigma, model.summary.sigma, 0.2);
  });

  test("a verdict says what robust standard errors mend, and what they do not", async () => {
    const rows = { x, y: x.map((value) => value ** 2 + value * normal()) };
    const { options } = ofKind(
      checkOf(await fit(rows, "y ~ x"), "equalVariance"),
      "standardErrors",
    );
    const robust = await fit(rows, "y ~ x", options);
    const spread = checkOf(robust, "equalVariance");
    expect(spread).toMatchObject({ allowedFor: true, risks: ["predictions"] });
    expect(spread.message).toMatch(/HC3 standard errors allow for this.*not mend prediction/);
    expect(checkOf(robust, "linearity").message).toMatch(/HC3 standard errors do not mend this\.$/);
  });

  test.each([200, 6000])("errors in runs, in %i unsorted rows, have three remedies", async (n) => {
    const rows = shuffled(autoregressive(n, 0.7, 3));
    const { remedies } = checkOf(await fit(rows, "y ~ x"), "independence");
    expect(remedies.map(({ kind }) => kind).sort()).toEqual([
      "arima",
      "autoregression",
      "standardErrors",
    ]);
    for (const { kind, options } of remedies) {
      const after = checkOf(await fit(rows, "y ~ x", options), "independence");
      expect(kind === "standardErrors" ? after.allowedFor : after.verdict === "fine").toBe(true);
    }
  });

  test("related rows are found by their cluster, and clustering allows for them", async () => {
    const chicks = await referenceTable("chickWeight");
    const found = checkOf(await fit(chicks, "weight ~ Time"), "independence", { cluster: "Chick" });
    expect(found).toMatchObject({ verdict: "violated", cluster: "Chick" });
    const after = await fit(chicks, "weight ~ Time", found.remedies[0].options);
    expect(checkOf(after, "independence")).toMatchObject({ allowedFor: true, remedies: [] });
    const unrelated = await fit({ x, g, y: x.map(normal) }, "y ~ x");
    expect(checkOf(unrelated, "independence", { cluster: "g" }).verdict).toBe("fine");
  });
});
