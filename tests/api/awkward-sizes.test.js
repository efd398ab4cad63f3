// Row loops work on pairs, tiles and blocks of 256 rows, and their ends are where they go wrong.
import { fit, makeTable, Refusal } from "regression-explorer";
import { describe, expect, test } from "vitest";
import { expectClose } from "./close.js";
import { field, noise } from "./examples.js";

/** `size` complete rows, with a gap after every `gaps` of them. */
function dataOf(size, gaps) {
  const n = size + Math.floor(size / gaps);
  const [x, z, e, u] = [1, 2, 3, 4].map((seed) => noise(n, seed));
  const pick = (value, count) => Math.floor(Math.abs(value) * 1e6) % count;
  return {
    x: x.map((value, i) => (i % (gaps + 1) === gaps ? Number.NaN : value)),
    z,
    u,
    t: x.map((_, i) => i),
    g: Array.from(u, (value) => `g${pick(value, 13)}`),
    w: u.map((value, i) => (i % 10 === 9 ? 0 : 1 + pick(value, 3))),
    y: e.map((error, i) => 5 + Math.exp(x[i]) + z[i] + error),
    yes: e.map((error, i) => Number(2 * error + x[i] > 0)),
    count: e.map((error, i) => Math.round(3 + x[i] + 2 * error)),
    kind: Array.from(e, (error) => `k${pick(error, 3)}`),
  };
}

const models = [
  ["y ~ x", {}],
  ["y ~ x + z + g", { weights: "w", covariance: "HC1" }],
  ["y ~ 0 + g:x + offset(z)", { covariance: "cluster", cluster: "kind" }],
  ["cbind(y, count) ~ x", {}],
  ["yes ~ x + g", { method: "logistic" }],
  ["yes ~ x", { method: "probit", weights: "w" }],
  ["count ~ x + offset(z)", { method: "quasiPoisson" }],
  ["kind ~ x", { method: "multinomial" }],
  ["y ~ x + z", { method: "huber" }],
  ["y ~ x + z", { method: "quantile", tau: 0.3 }],
  ["y ~ x", { method: "theilSen" }],
  ["y ~ a + exp(b * x)", { method: "nls", start: { a: 5, b: 1 } }],
  ["y ~ x", { method: "loess", span: 0.9 }],
  ["y ~ x", { method: "kernel", bandwidth: 0.4 }],
  ["y ~ s(x) + z", { method: "gam", lambda: 2, segments: 4 }],
  ["y ~ x", { method: "gls", time: "t" }],
  ["y ~ x", { method: "arima", order: [1, 0, 1], time: "t" }],
  ["y ~ x", { method: "spatialLag", coordinates: ["z", "u"], neighbors: 3 }],
];

const queries = {
  effect: { predictor: "x" },
  levelEffect: { predictor: "x" },
  addedVariable: { term: "x" },
  componentResidual: { term: "x" },
  bootstrap: { count: 100 },
  permutation: { count: 100 },
  samples: { count: 1 },
  lineup: { panels: 2 },
  forecast: { steps: 3, hold: true },
  assumptions: { remedies: false, rowOrder: true },
  ...Object.fromEntries(
    `rows residualPlot spreadPlot lowess lagPlot autocorrelation breuschGodfrey influenceTable
    termTests devianceTable classification working stepwise manova marginalMeans`
      .split(/\s+/)
      .map((name) => [name, {}]),
  ),
};

/** A result, or undefined for a refusal that was meant. Any other failure is thrown. */
async function unlessRefused(attempt) {
  try {
    return await attempt();
  } catch (error) {
    if (!(error instanceof Refusal) || error.kind === "internal") throw error;
  }
}

function gettersOf(object) {
  if (object === Object.prototype) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(object));
  const names = own.filter(([, { get }]) => get).map(([name]) => name);
  return [...names, ...gettersOf(Object.getPrototypeOf(object))];
}

describe.each([
  [1, 9],
  [2, 9],
  [3, 2],
  [17, 99],
  [255, 7],
  [256, 999],
  [257, 999],
  [513, 5],
])("%i rows", async (size, gaps) => {
  const data = dataOf(size, gaps);
  const table = await makeTable(data);
  const reversed = await makeTable(
    Object.fromEntries(Object.entries(data).map(([name, cells]) => [name, cells.toReversed()])),
  );

  test.each(models)("%s by %j answers, in either order of the rows", async (formula, options) => {
    const fits = [];
    for (const rows of [table, reversed]) {
      const whole = await unlessRefused(() => fit(rows, formula, options));
      fits.push(whole?.response?.("y") ?? whole);
    }
    const [model, mirror] = fits;
    expect(Boolean(mirror)).toBe(Boolean(model));
    if (size > 200 && (options.method !== "arima" || gaps > size)) expect(model).toBeDefined();
    if (!model) return;

    for (const name of gettersOf(model)) await unlessRefused(() => model[name]);
    for (const [name, query] of Object.entries(queries))
      await unlessRefused(() => model[name](query));
    if (size < 200) return;

    expectClose(field(mirror, "estimate"), field(model, "estimate"), 1e-7);
    expectClose(field(mirror, "stdError").map(Number), field(model, "stdError").map(Number), 1e-7);
    const [forwards, backwards] = fits.map((each) => each.rows({ columns: ["fitted"] }).fitted);
    expectClose(backwards.toReversed(), forwards, 1e-7);
  });
});
