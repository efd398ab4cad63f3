import { readFileSync } from "node:fs";
import { readTable } from "regression-explorer";

/** A data set of the reference corpus. */
export const referenceTable = (name) =>
  readTable(readFileSync(new URL(`../reference/data/${name}.csv`, import.meta.url)));

/** One field of every coefficient. */
export const field = (model, key) => model.coefficients.map((row) => row[key]);

/** Deterministic noise in (−1, 1), with a different run for each seed. */
export const noise = (count, seed) =>
  new Float64Array(count).map((_, i) => Math.sin((i + 1) ** 2 * Math.sqrt(seed + 0.5)));
