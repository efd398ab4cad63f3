import { fit, makeTable } from "regression-explorer";
import { describe, expect, test } from "vitest";
import { expectClose } from "./close.js";
import { noise, referenceTable } from "./examples.js";

const n = 60;

/** Correlated numbers, two categories, and weights of which some are zero. */
function sample(seed) {
  const [a, b, c, d, e, u] = [1, 2, 3, 4, 5, 6].map((k) => noise(n, 10 * seed + k));
  return {
    a,
    b: b.map((value, i) => 0.5 * value + a[i]),
    c: c.map((value) => 1e9 + 1e3 * value),
    d: d.map((value) => 1e-80 * value),
    f: Array.from(e, (_, i) => "pqrs"[i % 4]),
    g: Array.from(e, (value) => (value > 0 ? "yes" : "no")),
    w: u.map((value, i) => (i % 17 ? 1.2 + value : 0)),
    y: noise(n, 10 * seed + 7).map(
      (value, i) => value + 0.6 * a[i] * d[i] + 0.3 * b[i] + (i % 4) / 9,
    ),
  };
}

/** Every subset in which an interaction has its lower-order terms, each fitted from the rows. */
async function everySubset(table, terms, rest, options) {
  const subsets = [];
  for (let bits = 0; bits < 2 ** terms.length; bits++) {
    const kept = terms.filter((_, k) => (bits >> k) & 1);
    const parts = kept.flatMap((term) => term.split(":"));
    if (parts.some((part) => !kept.includes(part)) || (rest === "0" && bits === 0)) continue;
    const model = await fit(table, `y ~ ${[rest, ...kept].join(" + ")}`, options);
    subsets.push({ size: kept.length, rss: model.sumsOfSquares.residual, ...model.summary });
    model.dispose();
  }
  return subsets;
}

const designs = [
  ["numbers and categories", "a b c d f g", "1", {}],
  ["interactions", "a d f g a:d a:f f:g", "1", {}],
  ["weights and an offset", "a poly(b,2) c f g", "offset(a/2)", { weights: "w" }],
  ["aliased columns", "a b I(a-b) I(0*a+3) f I(f=='p') d", "1", {}],
];

describe.each(designs)("with %s", (_, written, rest, options) => {
  const terms = written.split(" ");
  const formula = `y ~ ${[rest, ...terms].join(" + ")}`;

  test.each([1, 2, 3])("best subsets finds what trying them all does, seed %i", async (seed) => {
    const table = await makeTable(sample(seed));
    const found = (await fit(table, formula, options)).bestSubsetsBy({ hierarchical: true });
    const all = await everySubset(table, terms, rest, options);
    const least = (subsets, key, sign = 1) => sign * Math.min(...subsets.map((s) => sign * s[key]));
    expectClose(
      found.table.map(({ rss }) => rss),
      terms.map((_, k) =>
        least(
          all.filter(({ size }) => size === k + 1),
          "rss",
        ),
      ),
      1e-9,
    );
    const [, byRSquared, byAic, byBic] = found.winners;
    expectClose(
      [byRSquared.adjRSquared, byAic.aic, byBic.bic],
      [least(all, "adjRSquared", -1), least(all, "aic"), least(all, "bic")],
      1e-8,
    );
  });

  test.each(["forward", "backward", "both"])(
    "each %s stage is the fit of its formula",
    async (direction) => {
      const table = await makeTable(sample(4));
      const { stages, steps } = (await fit(table, formula, options)).stepwise({ direction });
      expect(steps.length).toBeGreaterThan(0);
      for (const { model } of stages) {
        const { summary, sumsOfSquares } = await fit(table, model.formula, options);
        expectClose(
          [model.rss, model.aic, model.bic],
          [sumsOfSquares.residual, summary.aic, summary.bic],
          1e-9,
        );
        expect(model.parameters).toBe(summary.n - summary.dfResidual);
      }
    },
  );
});

test("the bounds lose nothing among 12 correlated predictors", async () => {
  const common = noise(n, 99);
  const data = { y: noise(n, 98) };
  const terms = Array.from({ length: 12 }, (_, k) => `x${k}`);
  for (const [k, term] of terms.entries()) {
    data[term] = noise(n, k).map((value, i) => value + (k % 3) * common[i]);
    data.y = data.y.map((value, i) => value + 0.2 * data[term][i]);
  }
  const table = await makeTable(data);
  const all = await everySubset(table, terms, "0", {});
  const least = (size) => Math.min(...all.filter((s) => s.size === size).map(({ rss }) => rss));
  const found = (await fit(table, "y ~ 0 + .")).bestSubsets.table;
  expectClose(
    found.map(({ rss }) => rss),
    terms.map((_, k) => least(k + 1)),
  );
});

test("going backward drops an aliased term first, and going forward never adds one", async () => {
  const model = await fit(await referenceTable("mtcars"), "mpg ~ wt + hp + I(wt + hp) + qsec");
  expect(model.stepwise({ direction: "backward", criterion: "f" }).steps[0]).toEqual({
    action: "remove",
    term: "I(wt + hp)",
    df: 0,
    value: null,
  });
  const { final } = model.stepwise({ direction: "forward", criterion: "f", fEnter: 0 });
  expect([final.terms.length, final.parameters]).toEqual([3, 4]);
});

test("a model with no terms has nothing to choose", async () => {
  const model = await fit(await referenceTable("mtcars"), "mpg ~ 1");
  expect(model.bestSubsets).toMatchObject({ table: [], best: { aic: [] } });
  expect(model.stepwise()).toMatchObject({ steps: [], final: { formula: "mpg ~ 1", rSquared: 0 } });
});

test("what cannot be searched is refused, with the way out", async () => {
  const columns = Array.from({ length: 52 }, (_, k) => [`x${k}`, noise(n, k)]);
  const wide = await fit(Object.fromEntries(columns), "x0 ~ .");
  expect(() => wide.bestSubsets).toThrow(/51 terms.*limit of 50 terms.*stepwise/);
  expect(() => wide.stepwise({ criterion: "f", fEnter: 2, fRemove: 3 })).toThrow(/for ever/);
  expect(() => wide.stepwise({ criterion: "f", fEnter: -1 })).toThrow(/negative/);
  const exact = await fit({ x: [1, 2, 3, 4], y: [2, 4, 6, 8] }, "y ~ x");
  expect(() => exact.stepwise()).toThrow(/exact/);
  const robust = await fit(await referenceTable("mtcars"), "mpg ~ wt", { method: "huber" });
  expect(() => robust.bestSubsets).toThrow(/does not apply/);
});

test("a search that would take minutes is refused without being made", async () => {
  const columns = Array.from({ length: 44 }, (_, k) => noise(400, k + 1));
  const y = noise(400, 99).map((e, i) => columns.reduce((sum, x) => sum + x[i], e));
  const data = { y, ...Object.fromEntries(columns.map((x, k) => [`x${k}`, x])) };
  const model = await fit(data, "y ~ .");
  expect(() => model.bestSubsets).toThrow(/would pass its limit.*stepwise/);
});
