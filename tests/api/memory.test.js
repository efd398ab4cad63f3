import { execFileSync } from "node:child_process";
import { fit, makeTable, memoryUse, Refusal } from "regression-explorer";
import { expect, test } from "vitest";
import { noise, referenceTable } from "./examples.js";

const cars = await referenceTable("mtcars");

async function memoryAfter(times, work) {
  for (let i = 0; i < times; i++) await work(i);
  return memoryUse();
}

test("10,000 refits leave the heap as 100 did", async () => {
  const refit = async () => {
    const model = await fit(cars, "mpg ~ log(wt) * factor(am) + hp");
    model.rows();
    model.predict({ rows: [{ wt: 3, am: 1, hp: 100 }] });
    model.dispose();
  };
  expect(await memoryAfter(100, refit)).toEqual(await memoryAfter(10_000, refit));
});

test("refusals leak nothing, and leave the engine usable", async () => {
  const faults = ["mpg ~ (wt", "mpg ~ weight", "mpg = a + b*wt", "mpg ~ log(am)", "mpg ~ .^3"];
  const refused = (i) => expect(fit(cars, faults[i % 5])).rejects.toBeInstanceOf(Refusal);
  expect(await memoryAfter(100, refused)).toEqual(await memoryAfter(5000, refused));
  expect((await fit(cars, "mpg ~ wt")).coefficients[1].estimate).toBeCloseTo(-5.344472, 6);
});

test("a big fit never holds its design", async () => {
  const rows = 500_000;
  const columns = Array.from({ length: 9 }, (_, k) => [`v${k}`, noise(rows, k)]);
  const table = await makeTable(Object.fromEntries(columns));
  const before = await memoryUse();
  const model = await fit(table, "v0 ~ .^2");
  const after = await memoryUse();
  const columnBytes = 8 * rows;
  // The heap never shrinks, so its size bounds the peak.
  expect(model.coefficients).toHaveLength(37);
  expect(after.heapBytes - before.allocatedBytes).toBeLessThan(4 * columnBytes);
  expect(after.allocatedBytes - before.allocatedBytes).toBeLessThan(columnBytes / 10);
});

test("with 25 MB of memory, what needs more is refused, and the engine stays usable", () => {
  const script = `${import.meta.dirname}/short-of-memory.js`;
  const printed = execFileSync(process.execPath, ["--wasm-max-mem-pages=400", script]);
  expect(Object.values(JSON.parse(printed))).toEqual(
    Array(6).fill({ kind: "outOfMemory", slope: expect.closeTo(2.5, 12) }),
  );
});
