// A table as links and files store it. Each column keeps its kind, so no reader has a say in it.
import * as v from "valibot";
import { cellsInStep, inSteps, pause } from "../engine/pause";
import { Refusal } from "../engine/refusal";
import type { ColumnsSource } from "../engine/request";
import { wholeFrom } from "./ranges";

/** Values are one text, with commas between them and nothing for a missing one. */
const columnSchema = v.object({
  name: v.string(),
  kind: v.picklist(["number", "category", "date", "label"]),
  values: v.string(),
  levels: v.optional(v.array(v.string())),
});

export const storedColumnsSchema = v.object({
  name: v.string(),
  rowCount: wholeFrom(0),
  columns: v.array(columnSchema),
});

type StoredColumns = v.InferOutput<typeof storedColumnsSchema>;

/** The shortest text that reads back as the same number. */
const numberText = (value: number) =>
  Number.isNaN(value) ? "" : Object.is(value, -0) ? "-0" : String(value);

const codeText = (code: number) => (code < 0 ? "" : String(code));

const textOf = async (values: Float64Array | Int32Array, write: (value: number) => string) =>
  (await inSteps(values, (some) => Array.from(some, write).join())).join();

export async function storedColumns({ name, table }: ColumnsSource): Promise<StoredColumns> {
  const columns = [];
  for (const { name, kind, numbers, days, codes, levels } of table.columns) {
    const measured = numbers ?? days;
    columns.push({
      name,
      kind: kind ?? "number",
      values: await (measured ? textOf(measured, numberText) : textOf(codes, codeText)),
      levels: levels.length > 0 ? levels : undefined,
    });
  }
  return { name, rowCount: table.rowCount, columns };
}

/** Nothing, unless the text has `count` cells, each of them empty or a value. */
async function cellsIn(text: string, count: number, isValue: (value: number) => boolean) {
  if (count > text.length + 1) return undefined;
  const read = new Float64Array(count);
  let start = 0;
  for (let row = 0; row < count; row++) {
    if (start > text.length) return undefined;
    const comma = text.indexOf(",", start);
    const end = comma < 0 ? text.length : comma;
    const value = end > start ? Number(text.slice(start, end)) : Number.NaN;
    if (end > start && !isValue(value)) return undefined;
    read[row] = value;
    start = end + 1;
    if (row % cellsInStep === cellsInStep - 1) await pause();
  }
  return count === 0 || start > text.length ? read : undefined;
}

export async function columnsSource(stored: StoredColumns): Promise<ColumnsSource> {
  const { rowCount } = stored;
  const columns = [];
  for (const { name, kind, values, levels = [] } of stored.columns) {
    const isText = kind === "category" || kind === "label";
    const isValue = (value: number) => (isText ? value in levels : !Number.isNaN(value));
    const read = await cellsIn(values, rowCount, isValue);
    if (!read) {
      throw new Refusal("link", `The data was altered: “${name}” lacks a valid cell for each row.`);
    }
    columns.push({
      name,
      kind,
      numbers: kind === "number" ? read : null,
      days: kind === "date" ? read : null,
      codes: new Int32Array(isText ? read.map((code) => (Number.isNaN(code) ? -1 : code)) : []),
      levels,
    });
  }
  return { kind: "columns", name: stored.name, table: { rowCount, columns } };
}
