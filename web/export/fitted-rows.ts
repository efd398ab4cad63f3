import type { Cell } from "./delimited";

/** A column's values, in the order of the rows that they belong to. */
export type NamedValues = readonly [name: string, values: ArrayLike<Cell>];

/** Parts of this many rows keep the text of a large table from being one string. */
const rowsInPart = 20_000;

/**
 * The data with the fit's columns beside it, in parts for `toText`. `fit` is parallel to `fitted`,
 * which holds row numbers; a row that was not fitted has nothing there.
 */
export function* rowsWithFit(
  rows: Iterable<number>,
  data: readonly NamedValues[],
  fitted: Int32Array,
  fit: readonly NamedValues[],
): Generator<Cell[][]> {
  const taken = new Set(data.map(([name]) => name));
  const free = (name: string): string => (taken.has(name) ? free(`.${name}`) : name);
  let part: Cell[][] = [[free("row"), ...taken, ...fit.map(([name]) => free(name))]];
  let next = 0;
  for (const row of rows) {
    const at = fitted[next] === row ? next++ : -1;
    part.push([
      row,
      ...data.map(([, values]) => values[row - 1] ?? null),
      ...fit.map(([, values]) => values[at] ?? null),
    ]);
    if (part.length < rowsInPart) continue;
    yield part;
    part = [];
  }
  if (part.length > 0) yield part;
}
