import { fit, readTable } from "regression-explorer";
import { expect, test } from "vitest";
import { expectClose } from "./close.js";
import { field, referenceTable } from "./examples.js";
import { autoregressive, rowsOf, shuffled } from "./series.js";

const arima = (rows, formula, order, options) =>
  fit(rows, formula, { method: "arima", order, ...options });
const data = autoregressive(120, 0.7, 1);
const walk = autoregressive(120, 1, 2);
const ahead = (model, query, key) => model.forecast(query).table.map((step) => step[key]);

test.each([0.6, 0.995, -0.97])("AR(1) errors of %f, the default, are those of GLS", async (phi) => {
  const rows = autoregressive(150, phi, 3);
  const [model, gls] = [await arima(rows, "y ~ x"), await fit(rows, "y ~ x", { method: "gls" })];
  expectClose(field(model, "estimate"), [...field(gls, "estimate"), gls.summary.rho], 1e-5);
  expectClose(model.summary.logLik, gls.summary.logLik);
});

test("a larger order never has a lower likelihood than one within it", async () => {
  for (const seed of [1, 2, 3, 4, 5]) {
    const { table } = (await arima(autoregressive(80, 0.5, seed), "y ~ x")).arimaOrders;
    for (const { order, aic } of table) {
      const [p, , q] = order;
      for (const other of table.filter((one) => one.order[0] <= p && one.order[2] <= q)) {
        const saved = 2 * (p + q - other.order[0] - other.order[2]);
        expect(aic - saved, `${seed}: ${order} and ${other.order}`).toBeLessThan(other.aic + 1e-3);
      }
    }
  }
});

test("unsorted rows give the same fit, and keep their own values", async () => {
  const mixed = shuffled(data);
  const [one, other] = [
    await arima(data, "y ~ x", [1, 1, 1]),
    await arima(mixed, "y ~ x", [1, 1, 1], { time: "t" }),
  ];
  expectClose(field(other, "stdError"), field(one, "stdError"), 1e-5);
  const [sorted, own] = [one.rows(), other.rows()];
  expect(sorted.fitted[0]).toBeNaN();
  for (const [i, { t }] of mixed.entries()) {
    if (t > 1) expect(own.normalized[i]).toBeCloseTo(sorted.normalized[t - 1], 5);
  }
  expect([...other.errorSeries.time]).toEqual([...data.t]);
});

test("fitted values predict one step ahead, and the effect plot shows the regression", async () => {
  const model = await arima(data, "y ~ x + offset(t)");
  const [a, b, phi] = field(model, "estimate");
  const mean = (i) => a + b * data.x[i] + data.t[i];
  expectClose(model.rows().fitted[50], mean(50) + phi * (data.y[49] - mean(49)));
  const { y, fitted } = model.effect({ predictor: "x" });
  expectClose(y[50] - fitted[50], data.y[50] - mean(50));
  expectClose(
    model.predict({ rows: [{ x: 0, t: 0 }] }).table[0].stdError,
    field(model, "stdError")[0],
  );
});

test("a random walk with drift forecasts by the mean step", async () => {
  const model = await arima(walk, "y ~ t", [0, 1, 0]);
  const drift = (walk.y[119] - walk.y[0]) / 119;
  const steps = [1, 2, 3];
  expectClose(
    ahead(model, { steps: 3 }, "estimate"),
    steps.map((h) => walk.y[119] + h * drift),
  );
  expectClose(
    ahead(model, { steps: 3 }, "stdError"),
    steps.map((h) => model.summary.sigma * Math.sqrt(h)),
  );
});

test("two differences are a fit to the differenced data, and alias a trend", async () => {
  const twice = (v) => v.slice(2).map((value, i) => value - 2 * v[i + 1] + v[i]);
  const model = await arima(walk, "y ~ I(1990 + t / 12) + x", [1, 2, 0]);
  const plain = await arima({ x: twice(walk.x), y: twice(walk.y) }, "y ~ 0 + x", [1, 0, 0]);
  expect(model.coefficients[0].estimate).toBeNull();
  expect(model.structure.columns[1][0].subject).toBe("x");
  expect(model.warnings[0].kind).toBe("aliased");
  expectClose(field(model, "stdError").slice(1), field(plain, "stdError"), 1e-5);
  expectClose(model.summary.bic, plain.summary.bic);
});

test("the units change nothing else", async () => {
  const plain = await arima(data, "y ~ x", [1, 0, 1]);
  const scaled = await arima(data, "I(y * 1e-60) ~ I((x + 1e6) * 1e40)", [1, 0, 1]);
  expectClose(field(scaled, "statistic").slice(1), field(plain, "statistic").slice(1), 1e-4);
});

test("monthly dates are evenly spaced, and a forecast keeps to the month's end", async () => {
  const lines = rowsOf(data).map(
    ({ t, x, y }) => `${new Date(Date.UTC(2014, t, 0)).toISOString().slice(0, 10)},${x},${y}`,
  );
  const table = await readTable(["date,x,y", ...lines].join("\n"));
  const model = await arima(table, "y ~ x + date", [1, 0, 0], { time: "date" });
  expect(() => model.forecast({ steps: 2 })).toThrow(/future values of “x”/);
  const query = { steps: 2, hold: true };
  expect(ahead(model, query, "when")).toEqual(["2024-01-31", "2024-02-29"]);
  const rows = ahead(model, query, "when").map((date) => ({ date, x: data.x[119] }));
  expectClose(ahead(model, query, "estimate"), ahead(model, { rows }, "estimate"));
});

test("the order and the differences that are suggested", async () => {
  const huron = await arima(await referenceTable("lakeHuron"), "level ~ year");
  expect([...huron.arimaOrders.best, huron.arimaOrders.differences]).toEqual([1, 0, 1, 0]);
  const sales = await arima(await referenceTable("bjSales"), "sales ~ 1");
  expect(sales.arimaOrders.differences).toBe(1);
  const { before, after } = huron.errorSeries;
  expect(before[0]).toBeGreaterThan(3 * after[0]);
});

test("too many differences put the moving average on the unit circle", async () => {
  const model = await arima(autoregressive(100, -0.3, 4), "y ~ x", [0, 1, 1]);
  expect(model.coefficients[1].estimate).toBeCloseTo(-1, 4);
  expect(model.warnings.map(({ kind }) => kind)).toEqual(["unitRoot"]);
});

const wave = { y: data.t.map((t) => Math.sin(t)) };
test.each([
  [rowsOf(data).toSpliced(9, 2), "y ~ x", [1, 0, 0], { time: "t" }, /“t” jumps from 9 to 12/],
  [[...rowsOf(data), { t: 5, x: 0, y: 0 }], "y ~ x", [1, 0, 0], { time: "t" }, /rows 5 and 121/],
  [data, "y ~ x", [13, 0, 0], {}, /p from 0 to 12/],
  [data, "y ~ x", [1, 0], {}, /three whole numbers/],
  [rowsOf(data).slice(0, 6), "y ~ x", [1, 0, 1], {}, /at least 7 rows/],
  [data, "I(t^2) ~ 1", [1, 2, 0], {}, /did not converge/],
  [data, "t ~ 1", [1, 2, 0], {}, /fitted exactly/],
  [wave, "y ~ 1", [2, 0, 0], {}, /did not converge/],
  [autoregressive(40_000, 0.5, 1), "y ~ x", [12, 0, 12], {}, /the limit is 34,285 rows/],
])("refusal %#", (rows, formula, order, options, message) =>
  expect(arima(rows, formula, order, options)).rejects.toThrow(message),
);

// The expected values are those of R's exact likelihood, on its data sets nhtemp and uspop.
test("a higher maximum with a unit root is warned of, and the ordinary one is kept", async () => {
  const y = [
    49.9, 52.3, 49.4, 51.1, 49.4, 47.9, 49.8, 50.9, 49.3, 51.9, 50.8, 49.6, 49.3, 50.6, 48.4, 50.7,
    50.9, 50.6, 51.5, 52.8, 51.8, 51.1, 49.8, 50.2, 50.4, 51.6, 51.8, 50.9, 48.8, 51.7, 51, 50.6,
    51.7, 51.5, 52.1, 51.3, 51, 54, 51.4, 52.7, 53.1, 54.6, 52, 52, 50.9, 52.6, 50.2, 52.6, 51.6,
    51.9, 50.5, 50.9, 51.7, 51.4, 51.7, 50.8, 51.9, 51.8, 51.9, 53,
  ];
  const model = await arima({ y, t: y.map((_, i) => i + 1) }, "y ~ t", [1, 0, 1]);
  expectClose(
    field(model, "estimate"),
    [50.0439908, 0.0367705933, 0.597648048, -0.475018469],
    1e-5,
  );
  expect(model.warnings).toMatchObject([
    { kind: "unitRoot", message: expect.stringMatching(/second, higher/) },
  ]);
});

test("a short series near a unit root has accurate standard errors", async () => {
  const y = [
    3.93, 5.31, 7.24, 9.64, 12.9, 17.1, 23.2, 31.4, 39.8, 50.2, 62.9, 76, 92, 105.7, 122.8, 131.7,
    151.3, 179.3, 203.2,
  ];
  expectClose(
    field(await arima({ y }, "y ~ 1", [0, 1, 2]), "stdError"),
    [0.71146057, 1.29922783],
    1e-4,
  );
});

test("a long series that wanders has the maximum of GLS too", async () => {
  const rows = autoregressive(4000, 0.998, 5);
  const [model, gls] = [
    await arima(rows, "y ~ x + t"),
    await fit(rows, "y ~ x + t", { method: "gls" }),
  ];
  expectClose(model.summary.logLik, gls.summary.logLik);
});
