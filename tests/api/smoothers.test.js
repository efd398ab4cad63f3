import { fit } from "regression-explorer";
import { expect, test } from "vitest";
import { expectClose } from "./close.js";
import { field, noise, referenceTable } from "./examples.js";

const formulaFor = (method) => (method === "gam" ? "y ~ s(x)" : "y ~ x");
const methods = ["loess", "kernel", "gam"];

function wave(n) {
  const x = noise(n, 1).map((u) => 3 * u);
  return { x, y: noise(n, 2).map((e, i) => Math.sin(2 * x[i]) + e / 2) };
}

test.each(methods)("the default of %s has the least cross-validated error", async (method) => {
  const data = wave(80);
  const model = await fit(data, formulaFor(method), { method });
  const { option, criterion, path } = model.smoothing;
  expect(model.summary[option]).toBe(path.best);
  expect(model.summary[criterion]).toBeLessThanOrEqual(Math.min(...path.scores) * (1 + 1e-9));
  const other = await fit(data, formulaFor(method), { method, [option]: path.values[5] });
  expectClose(other.summary[criterion], path.scores[5], 1e-7);
});

test("a kernel's cv is the error of predicting each row from the others, even a lone one", async () => {
  const x = [0, 0.5, 0.5, 1, 1.4, 2, 2.2, 9];
  const y = [...noise(8, 3)];
  const options = { method: "kernel", bandwidth: 0.7 };
  let squares = 0;
  for (const i of x.keys()) {
    const rest = await fit({ x: x.toSpliced(i, 1), y: y.toSpliced(i, 1) }, "y ~ x", options);
    squares += (y[i] - rest.predict({ rows: [{ x: x[i] }] }).table[0].estimate) ** 2;
  }
  expectClose((await fit({ x, y }, "y ~ x", options)).summary.cv, squares / 8, 1e-8);
});

test.each([
  ["kernel", { bandwidth: 1e9 }],
  ["loess", { span: 1e12, degree: 1 }],
  ["gam", { lambda: 1e15 }],
])("the smoothest %s is the least-squares line", async (method, options) => {
  const data = wave(50);
  const [smooth, line] = [
    await fit(data, formulaFor(method), { method, ...options }),
    await fit(data, "y ~ x"),
  ];
  const limits = (model) =>
    model.predict({ rows: [{ x: 1 }] }).table.flatMap((p) => [p.confLow, p.predHigh]);
  expectClose(limits(smooth), limits(line), 1e-8);
  expectClose(smooth.rows().normalized, line.rows().standardized, 1e-7);
});

test.each(methods)("%s does not depend on units", async (method) => {
  const { x, y } = wave(60);
  const plain = await fit({ x, y }, formulaFor(method), { method });
  const data = { x: x.map((v) => v * 1e-90), y: y.map((v) => v * 1e120) };
  const scaled = await fit(data, formulaFor(method), { method });
  expectClose(scaled.summary.sigma / 1e120, plain.summary.sigma, 1e-6);
});

test.each(methods)(
  "%s follows 100,000 rows, and its rows agree with its predictions",
  async (method) => {
    const data = wave(100_000);
    const model = await fit(data, formulaFor(method), { method });
    const { fitted } = model.rows({ columns: ["fitted"] });
    const x = data.x.slice(0, 50);
    for (const [i, { estimate }] of model.predict({ rows: { x } }).table.entries()) {
      expect(Math.abs(estimate - fitted[i])).toBeLessThan(1e-4);
      expect(Math.abs(estimate - Math.sin(2 * x[i]))).toBeLessThan(0.05);
    }
  },
);

test("a neighbourhood of ties gives their mean", async () => {
  const data = { x: [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3], y: [1, 2, 3, 6, 5, 5, 7, 7, 0, 1, 1, 2] };
  const model = await fit(data, "y ~ x", { method: "loess", span: 0.3 });
  expectClose(
    model.predict({ rows: { x: [1, 1.5, 2, 3] } }).table.map((p) => p.estimate),
    [3, 4.5, 6, 1],
  );
});

test("an additive model keeps the weights, offsets and aliasing of its linear terms", async () => {
  const table = await referenceTable("mtcars");
  const rest = "hp + I(2 * hp) + factor(cyl) + offset(qsec)";
  const smooth = await fit(table, `mpg ~ ${rest} + s(wt)`, {
    method: "gam",
    lambda: 1e16,
    weights: "disp",
  });
  const line = await fit(table, `mpg ~ ${rest} + wt`, { weights: "disp" });
  expectClose(smooth.rows().fitted, line.rows().fitted, 1e-9);
  expect(field(smooth, "estimate")[2]).toBeNull();
  expectClose(field(smooth, "stdError").slice(3), field(line, "stdError").slice(3, 5), 1e-8);
  expect(smooth.linearFindings.findings.map(({ predictor }) => predictor)).not.toContain("wt");
});

test.each([
  ["mpg ~ s(wt)", {}, "additive"],
  ["mpg ~ wt", { method: "gam" }, "s(x)"],
  ["mpg ~ wt + s(wt)", { method: "gam" }, "straight line"],
  ["mpg ~ s(am)", { method: "gam" }, "three or more"],
  ["mpg ~ s(wt):hp", { method: "gam" }, "interaction"],
  ["mpg ~ s(wt, k = 5)", { method: "gam" }, "segments"],
  ["mpg ~ s(wt)", { method: "gam", segments: 2e9 }, "300"],
  ["mpg ~ wt + hp", { method: "loess" }, "one numeric predictor"],
  ["mpg ~ wt", { method: "loess", span: 0.05 }, "Raise the span"],
  ["mpg ~ wt", { method: "kernel", bandwidth: 0 }, "above 0"],
])("%s with %o is refused", async (formula, options, mention) => {
  await expect(fit(await referenceTable("mtcars"), formula, options)).rejects.toThrow(mention);
});

test.each([
  ["loess", { span: 0.6 }],
  ["kernel", { bandwidth: 0.4 }],
])("%s fits many rows at once as it does each alone", async (method, options) => {
  const { x, y } = wave(3000);
  const model = await fit({ x: x.map(Math.sinh), y }, "y ~ x", { method, ...options });
  const rows = Array.from({ length: 60 }, (_, i) => ({ x: (i - 30) / 2 }));
  const together = model.predict({ rows }).table;
  for (const [i, row] of rows.entries()) {
    const [{ estimate, stdError }] = model.predict({ rows: [row] }).table;
    expectClose([together[i].estimate, together[i].stdError], [estimate, stdError]);
  }
});
