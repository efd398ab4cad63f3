import { bisectLeft } from "d3-array";
import type { Cell } from "./delimited";

/** A column's values, in the order of the rows that they belong to. */
export type NamedValues = readonly [name: string, values: ArrayLike<Cell>];

/** The names of the rows' numbers, the data's columns and the fit's, none of them used twice. */
export function headerWithFit(data: readonly string[], fit: readonly NamedValues[]): string[] {
  const free = (name: string): string => (data.includes(name) ? free(`.${name}`) : name);
  return [free("row"), ...data, ...fit.map(([name]) => free(name))];
}

/**
 * Some rows of the data, in ascending order, with the fit's columns beside them. `data` has the
 * cells of just these rows. `fit` is parallel to `fitted`, which holds row numbers; a row that was
 * not fitted has nothing there.
 */
export function rowsWithFit(
  rows: readonly number[],
  data: readonly ArrayLike<Cell>[],
  fitted: Int32Array,
  fit: readonly NamedValues[],
): Cell[][] {
  let next = bisectLeft(fitted, rows[0] ?? 0);
  return rows.map((row, i) => {
    const at = fitted[next] === row ? next++ : -1;
    const cells: Cell[] = [row];
    for (const values of data) cells.push(values[i] ?? null);
    for (const [, values] of fit) cells.push(at < 0 ? null : (values[at] ?? null));
    return cells;
  });
}
