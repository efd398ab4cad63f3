import { tsvParseRows } from "d3-dsv";

/** A spreadsheet would run a cell that starts with one of these as a formula. */
const startsFormula = /^[=+\-@\t\r]/;

function cellText(cell: string | number | null): string {
  if (typeof cell !== "string") return cell === null || Number.isNaN(cell) ? "" : String(cell);
  const text = startsFormula.test(cell.trimStart()) ? `'${cell}` : cell;
  return /["\t\n\r]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Rows as text that pastes into a spreadsheet, with numbers at full precision. */
export const tabSeparated = (rows: readonly (readonly (string | number | null)[])[]): string =>
  rows.map((row) => row.map(cellText).join("\t")).join("\n");

/** Cells copied from a spreadsheet, or by `tabSeparated`, whose guarding apostrophe is dropped. */
export const cellsOfPaste = (text: string): string[][] =>
  tsvParseRows(text, (row) =>
    row.map((cell) =>
      cell[0] === "'" && startsFormula.test(cell.slice(1)) ? cell.slice(1) : cell,
    ),
  );
