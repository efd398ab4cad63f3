/** What is asked of a set of row numbers. A `Set` will do for a few. */
export interface Rows extends Iterable<number> {
  readonly size: number;
  has(row: number): boolean;
}

/** A byte for each row: a brush can take a million, and hashing those takes several frames. */
export class RowSet implements Rows {
  readonly size: number;
  readonly #marks: Uint8Array;

  constructor(rows: readonly number[]) {
    let last = 0;
    for (let at = 0; at < rows.length; at++) last = Math.max(last, Number(rows[at]));
    const marks = new Uint8Array(last + 1);
    let size = 0;
    for (let at = 0; at < rows.length; at++) {
      size += 1 - Number(marks[Number(rows[at])]);
      marks[Number(rows[at])] = 1;
    }
    this.#marks = marks;
    this.size = size;
  }

  has(row: number): boolean {
    return this.#marks[row] === 1;
  }

  /** In ascending order. */
  list(): number[] {
    const marks = this.#marks;
    // One that is made at its full length has holes, and takes twice as long to send to the worker.
    const rows: number[] = [];
    for (let row = 0; row < marks.length; row++) if (marks[row]) rows.push(row);
    return rows;
  }

  [Symbol.iterator]() {
    return this.list().values();
  }
}

/** With `row` if they lack it, and otherwise without. */
export const toggled = (rows: Rows, row: number): number[] =>
  rows.has(row) ? [...rows].filter((other) => other !== row) : [...rows, row];
