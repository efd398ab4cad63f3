/** What is asked of a set of row numbers. A `Set` will do for a few. */
export interface Rows extends Iterable<number> {
  readonly size: number;
  has(row: number): boolean;
}

/** A byte for each row: a brush can take a million, and hashing those takes several frames. */
export class RowSet implements Rows {
  readonly size: number = 0;
  readonly #marks: Uint8Array;

  constructor(rows: readonly number[]) {
    this.#marks = new Uint8Array(rows.reduce((last, row) => Math.max(last, row), 0) + 1);
    for (const row of rows) {
      if (!this.#marks[row]) this.size++;
      this.#marks[row] = 1;
    }
  }

  has(row: number): boolean {
    return this.#marks[row] === 1;
  }

  *[Symbol.iterator]() {
    for (let row = 0; row < this.#marks.length; row++) if (this.#marks[row]) yield row;
  }
}

/** With `row` if they lack it, and otherwise without. */
export const toggled = (rows: Rows, row: number): number[] =>
  rows.has(row) ? [...rows].filter((other) => other !== row) : [...rows, row];
