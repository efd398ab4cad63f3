// Deleted rows leave the grid and the others keep their numbers, so a row's position, from 0, is
// not its number. Every list of rows here is in ascending order.
import { bisectLeft, range } from "d3-array";

export const has = (rows: ArrayLike<number>, row: number): boolean =>
  rows[bisectLeft(rows, row)] === row;

export const positionOf = (deleted: readonly number[], row: number): number =>
  row - 1 - bisectLeft(deleted, row);

export function rowAt(deleted: readonly number[], position: number): number {
  // deleted[i] − 1 − i rows are left above the i-th deleted one.
  let [low, high] = [0, deleted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((deleted[middle] ?? 0) - 1 - middle <= position) low = middle + 1;
    else high = middle;
  }
  return position + 1 + low;
}

/** The rows at positions from `first` up to, but without, `end`. */
export const rowsAt = (deleted: readonly number[], first: number, end: number): number[] =>
  range(first, end).map((position) => rowAt(deleted, position));
