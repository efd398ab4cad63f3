// Large fits sum the products of a year or a timestamp in double, after centring it.
import { fit, makeTable } from "regression-explorer";
import { expect, test } from "vitest";
import { expectClose } from "./close.js";
import { field, noise } from "./examples.js";

const n = 15_000;
const [x, u, e, a, b] = [1, 2, 3, 4, 5].map((seed) => noise(n, seed));
const pick = (value, count) => Math.floor(Math.abs(value) * 1e6) % count;
const year = a.map((value) => 1990 + pick(value, 30));
const table = await makeTable({
  ...{ x, u, year },
  y: e.map((error, i) => x[i] * (1 + (year[i] - 2000) / 10) + u[i] + error),
  stamp: b.map((value) => 1.7e9 + 5000 * value),
  line: x.map((value, i) => value * year[i]),
  g: Array.from(b, (value) => `g${pick(value, 3)}`),
  site: Array.from(b, (value) => `s${pick(value, 13)}`),
  w: u.map((value) => pick(value, 4)),
  gappy: year.map((value, i) => (i % 9 === 0 ? Number.NaN : -1e80 * value)),
});

test.each([
  ["x * year"],
  ["x * stamp", { weights: "w" }],
  ["x * year * stamp", { covariance: "HC3" }],
  ["stamp + I(stamp^2)"],
  ["g * poly(year, 3, raw = TRUE)", { contrasts: "sum" }],
  ["0 + g + g:year"],
  ["site * year + offset(x)"],
  ["site / stamp"],
  ["ns(x, 3) * gappy"],
  ["x * year + g:u:year"],
  ["0 + x * year"],
])("%s has the results of a pass in extended precision", async (terms, options = {}) => {
  const model = await fit(table, `y ~ u + ${terms}`, options);
  // An aliased column forces that pass.
  const slow = await fit(table, `y ~ u + ${terms} + I(2 * u)`, options);
  const exact = slow.coefficients.filter(({ term }) => term !== "I(2 * u)");
  expect(slow.coefficients.filter(({ estimate }) => estimate === null)).toHaveLength(1);
  for (const [k, { estimate, stdError }] of model.coefficients.entries()) {
    expect(Math.abs(estimate - exact[k].estimate) / stdError).toBeLessThan(1e-10);
    expectClose(stdError, exact[k].stdError, 1e-11);
  }
  expectClose(model.summary.sigma, slow.summary.sigma, 1e-13);
  const leverages = (one) => one.rows().leverage.slice(0, 100);
  expectClose(leverages(model), leverages(slow));
});

test("a product that is given twice is aliased, and one that is the response fits exactly", async () => {
  const twice = await fit(table, "y ~ line + x * year");
  expect(field(twice, "estimate").map((value) => value === null)).toEqual([
    ...[false, false, false, false],
    true,
  ]);
  expect((await fit(table, "line ~ x * year")).summary.sigma).toBe(0);
});
