// NIST's Statistical Reference Datasets are not part of the project. Set NIST_FOLDER to a folder
// of NAME.csv and NAME.json files, as docs/accuracy.md describes.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fit, readTable } from "regression-explorer";
import { expect, test } from "vitest";

const folder = process.env.NIST_FOLDER;
const sets = (folder ? readdirSync(folder) : [])
  .filter((file) => file.endsWith(".json"))
  .map((file) => JSON.parse(readFileSync(join(folder, file), "utf8")))
  .filter(({ kind }) => kind === "linear");

/** The fewest correct digits, by absolute error where the certified value is 0. */
const leastDigits = (values, certified) =>
  Math.min(
    15,
    ...certified
      .map(Number)
      .map(
        (exact, i) =>
          -Math.log10(Math.abs((values[i] ?? Number.NaN) - exact) / Math.abs(exact || 1)),
      ),
  );

test.skipIf(!folder)("all of NIST's linear sets are there", () => {
  expect(sets).toHaveLength(11);
});

test.each(sets)("$data has 12 digits in every coefficient and standard error", async (set) => {
  const table = await readTable(readFileSync(join(folder, set.data)));
  const { coefficients } = await fit(table, set.formula);
  const column = (key) => coefficients.map((row) => row[key]);
  expect(column("term")).toEqual(set.certified.terms);
  const digits = [
    leastDigits(column("estimate"), set.certified.coefficients),
    leastDigits(column("stdError"), set.certified.standard_errors),
  ];
  if (process.env.NIST_REPORT) console.log(set.data, ...digits.map((count) => count.toFixed(1)));
  expect(Math.min(...digits)).toBeGreaterThanOrEqual(12);
});
