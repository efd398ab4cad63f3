// Rows of a table, written out as a data frame.
import type { Result } from "../../engine/core";
import {
  comment,
  type Language,
  listIn,
  longListIn,
  numberIn,
  quoted,
  valuesInParts,
} from "./language";

export type Column = Result<"snapshot">["columns"][number];

export interface DataFrame {
  /** Row numbers, from 1. */
  rows: Int32Array;
  /** Each with its name in the script. */
  columns: readonly (readonly [Column, string])[];
  /** R has no arithmetic on dates, so they are days since 1970 unless a formula quotes one. */
  keepsDates: boolean;
}

export const isLogical = ({ levels }: Column): boolean => levels.join() === "FALSE,TRUE";

/** Writes an item for each row, and gives the expression for them all. */
type Lister = (write: (row: number) => string) => Promise<string>;

const mostRowsInOneVector = 2000;

/** A category lists its levels, the reference first. */
async function valuesOf(language: Language, column: Column, keepsDates: boolean, listOf: Lister) {
  const { numbers, days, codes, levels, kind } = column;
  const inR = language === "r";
  const values = numbers ?? days;
  if (values) {
    const list = await listOf((row) => numberIn(language, values[row - 1]));
    if (!inR) return `np.array(${list}, dtype=float)`;
    return days && keepsDates ? `as.Date(${list}, origin = "1970-01-01")` : list;
  }
  const write = isLogical(column) ? (inR ? String : logicalInPython) : quoted;
  const written = new Map<number, string>();
  const cells = await listOf((row) => {
    const code = codes[row - 1] ?? -1;
    const level = levels[code];
    if (level === undefined) return inR ? "NA" : "None";
    if (!written.has(code)) written.set(code, write(level));
    return written.get(code) ?? "";
  });
  if (isLogical(column)) return cells;
  const present = levels.filter((_, code) => written.has(code));
  const order = listIn(language, (kind === "label" ? present.sort() : present).map(quoted));
  return inR
    ? `factor(${cells},\n    levels = ${order})`
    : `pd.Categorical(${cells},\n    categories=${order})`;
}

export const logicalInPython = (text: string): string => (text === "TRUE" ? "True" : "False");

export async function dataFrame(language: Language, variable: string, frame: DataFrame) {
  const inR = language === "r";
  const lines: string[] = [];
  const listOf: Lister = async (write) => {
    if (!inR || frame.rows.length <= mostRowsInOneVector)
      return longListIn(language, frame.rows, write);
    lines.push(...(await valuesInParts(frame.rows, write)));
    return "values";
  };
  const rows = await listOf((row) => (inR ? `${row}L` : String(row)));
  lines.push(
    inR
      ? `${variable} <- data.frame(row.names = as.character(${rows}))`
      : `${variable} = pd.DataFrame(index=${rows})`,
  );
  for (const [column, name] of frame.columns) {
    if (name !== column.name) lines.push(comment(`${name} is the column ${quoted(column.name)}.`));
    if (column.days && !(inR && frame.keepsDates)) lines.push(comment("In days since 1970."));
    const target = inR ? `${variable}[[${quoted(name)}]] <- ` : `${variable}[${quoted(name)}] = `;
    const values = await valuesOf(language, column, frame.keepsDates, listOf);
    lines.push(target + values);
  }
  return lines;
}
