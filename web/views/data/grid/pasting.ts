import { max, range } from "d3-array";
import { freshNames } from "../../../document/data-edits";
import { cellsOfPaste } from "../../../export/delimited";
import { rangeOf } from "./cursor";
import { rowsAt } from "./row-numbers";
import type { Sheet } from "./sheet";

/** In cells. The file reader is much the faster way in for more than this. */
const largePaste = 20_000;

const isWord = (cell = "") => /\p{L}/u.test(cell) && Number.isNaN(Number(cell)) && cell !== "NA";

/** Whether it has a header, or separators other than tabs, which are the file reader's business. */
function isWholeTable(cells: string[][]): boolean {
  const [first = [], ...rest] = cells;
  if (cells.length * first.length > largePaste) return true;
  if (first.length > 1) return rest.length > 0 && first.some(isWord);
  return rest.some(([line = ""]) => /\d[,;| ]+\S|\S[,;| ]+-?\d/.test(line.trim()));
}

/** Gives false for a table that is pasted into a blank one, which is to be opened as a file is. */
export function pasteCells(sheet: Sheet, text: string): boolean {
  const cells = cellsOfPaste(text);
  const [first, second] = cells;
  if (!first || (sheet.filledRows === 0 && isWholeTable(cells))) return false;
  const { top, bottom, left, right } = rangeOf(sheet.cursor);
  // One value fills the whole range.
  const only = !second && first.length === 1 ? first[0] : undefined;
  const height = only === undefined ? cells.length : Math.max(1, bottom - top);
  const width = only === undefined ? (max(cells, (line) => line.length) ?? 0) : right - left;
  const known = sheet.columns.map(({ name }) => name);
  const names = [...known, ...freshNames(known, left + width - known.length)];
  const startsWithNames =
    top === 0 && first.every(isWord) && second?.some((cell) => cell && !isWord(cell));
  sheet.fill(
    height * width,
    () => {
      const rows = rowsAt(sheet.deleted, top, top + height);
      return range(width).map((j) => ({
        column: names[left + j] ?? "",
        rows,
        texts: rows.map((_, i) => only ?? cells[i]?.[j] ?? ""),
      }));
    },
    startsWithNames,
  );
  return true;
}
