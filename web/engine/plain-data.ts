// JavaScript's arrays and row objects, as columns for the core.
import { type Core, type Input, type Result, unwrap } from "./core.js";
import { millisecondsPerDay } from "./days.js";
import { Refusal } from "./refusal.js";

/** null, undefined, NaN and "" are missing. */
export type Cell = number | bigint | string | boolean | Date | null | undefined;

/** One array per column, or one object per row. */
export type PlainData =
  Readonly<Record<string, ArrayLike<Cell>>> | ReadonlyArray<Readonly<Record<string, Cell>>>;

type PlainColumn = NonNullable<Input<"tableOf", 0>["columns"]>[number];

const isMissing = (cell: Cell) => cell == null || cell === "" || Number.isNaN(cell);

function typeOf(cell: Cell): string {
  if (cell instanceof Date) return "a date";
  if (typeof cell === "number" || typeof cell === "bigint") return "a number";
  if (typeof cell === "boolean") return "true or false";
  return typeof cell === "string" ? "text" : "an object";
}

/** The one type of a column's cells. A mixture is refused, since either reading could be wrong. */
function commonType(name: string, cells: readonly Cell[]): string {
  const first = cells.findIndex((cell) => !isMissing(cell));
  const type = first < 0 ? "a number" : typeOf(cells[first]);
  const other = cells.findIndex((cell) => typeOf(cell) !== type && !isMissing(cell));
  if (other < 0 && type !== "an object") return type;
  const clash = other < 0 ? "" : ` but ${typeOf(cells[other])} in row ${other + 1}`;
  throw new Refusal(
    "invalidData",
    `Column “${name}” has ${type} in row ${first + 1}${clash}. A column holds numbers, text, ` +
      "booleans or dates, with null for a missing value.",
  );
}

function coded(cells: readonly Cell[]): { codes: Int32Array; levels: string[] } {
  const codeOf = new Map<Cell, number>();
  const codes = new Int32Array(cells.length);
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row];
    let code = isMissing(cell) ? -1 : codeOf.get(cell);
    if (code === undefined) {
      code = codeOf.size;
      codeOf.set(cell, code);
    }
    codes[row] = code;
  }
  const textOf = (cell: Cell) => (typeof cell === "string" ? cell : String(cell).toUpperCase());
  return { codes, levels: Array.from(codeOf.keys(), textOf) };
}

function plainColumn(name: string, values: ArrayLike<Cell>): PlainColumn {
  if (values instanceof Float64Array) return { name, numbers: values };
  if (ArrayBuffer.isView(values) && typeof values[0] === "number") {
    return {
      name,
      // Widened only as the core reads it, so that the copies are never all held at once.
      get numbers() {
        return new Float64Array(values as ArrayLike<number>);
      },
    };
  }
  const cells = Array.isArray(values) ? values : Array.from(values);
  const type = commonType(name, cells);
  if (type === "text" || type === "true or false") return { name, ...coded(cells) };
  const numbers = new Float64Array(cells.length);
  for (let row = 0; row < cells.length; row++) {
    numbers[row] = isMissing(cells[row]) ? Number.NaN : Number(cells[row]);
  }
  if (type === "a number") return { name, numbers };
  return { name, days: numbers.map((time) => time / millisecondsPerDay) };
}

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

function refuseShape(): never {
  throw new Refusal(
    "invalidData",
    "The data must be a table from readTable(), an object with an array for each column, or an " +
      "array with an object for each row.",
  );
}

/** Copies plain data into the module. The caller deletes the handle. */
export function tableHandleOf(core: Core, data: PlainData): Result<"tableOf"> {
  if (!isObject(data)) refuseShape();
  let columns: PlainColumn[];
  let rowCount: number;
  if (Array.isArray(data)) {
    const rows: ReadonlyArray<Record<string, Cell>> = data;
    rowCount = rows.length;
    unwrap(core.checkTableSize(rowCount, 0));
    const names = new Set<string>();
    for (const row of rows) {
      if (!isObject(row) || Array.isArray(row)) refuseShape();
      for (const name of Object.keys(row)) names.add(name);
    }
    unwrap(core.checkTableSize(rowCount, names.size));
    columns = Array.from(names, (name) => {
      const cells = rows.map((row) => (Object.hasOwn(row, name) ? row[name] : null));
      return plainColumn(name, cells);
    });
  } else {
    const entries: [string, ArrayLike<Cell>][] = Object.entries(data);
    if (!entries.every(([, values]) => isObject(values) && "length" in values)) refuseShape();
    rowCount = entries[0]?.[1].length ?? 0;
    unwrap(core.checkTableSize(rowCount, entries.length));
    columns = entries.map(([name, values]) => plainColumn(name, values));
  }
  return unwrap(core.tableOf({ rowCount, columns }));
}
