// Copying a range, and pasting cells.
import { range } from "d3-array";
import { freshNames } from "../../../document/data-edits";
import { requestOf } from "../../../document/document";
import { askAbout } from "../../../engine/client";
import type { Result } from "../../../engine/core";
import { Refusal } from "../../../engine/refusal";
import { cellsOfPaste, tabSeparated } from "../../../export/delimited";
import { copyText } from "../../controls";
import { rangeOf } from "./cursor";
import { rowsAt } from "./row-numbers";
import { checkCellCount, type Sheet } from "./sheet";
import type { CellLookup } from "./use-cells";

const valueIn = ({ numbers, texts }: Result<"cells">["columns"][number], i: number) =>
  numbers?.[i] ?? texts[i] ?? "";

/** Cells that are out of view have to be fetched first. */
export function copyRange(
  sheet: Sheet,
  lookUp: CellLookup,
  data: DataTransfer,
  cuts: boolean,
): void {
  const { top, bottom, left, right } = rangeOf(sheet.cursor);
  const end = Math.min(bottom, sheet.presentRows);
  const columns = sheet.columns.slice(left, right).map(({ name }) => name);
  // The whole table is copied with its column names.
  const isWhole = end - top === sheet.presentRows && columns.length === sheet.columns.length;
  const header = bottom === 0 || (isWhole && end > 1 && !cuts) ? [columns] : [];
  const rows = () => rowsAt(sheet.deleted, top, end);
  if (end - top < 1000) {
    const inView = rows().map((row) => columns.map((column) => lookUp(row, column) ?? null));
    if (!inView.flat().includes(null)) {
      data.setData("text/plain", tabSeparated([...header, ...inView]));
      if (cuts) sheet.clearRange();
      return;
    }
  }
  sheet.typing.inTurn(async () => {
    checkCellCount((end - top) * columns.length);
    const ask = askAbout(requestOf(sheet.store.document.peek()), new AbortController().signal);
    const cells = await ask.table.cells({ rows: rows(), columns });
    const lines = cells.used.map((_, i) => cells.columns.map((column) => valueIn(column, i)));
    if (!(await copyText(tabSeparated([...header, ...lines])))) {
      throw new Refusal("clipboard", "The browser did not allow that copy. Try the cells in view.");
    }
    if (cuts) sheet.clearRange({ top, bottom, left, right });
  });
}

const isWord = (cell = "") => /\p{L}/u.test(cell) && Number.isNaN(Number(cell)) && cell !== "NA";

/** Whether it has a header, or separators other than tabs, which are the file reader's business. */
function isWholeTable(cells: string[][]): boolean {
  const [first = [], second] = cells;
  if (!second) return false;
  if (first.length > 1) return first.some(isWord) || cells.length * first.length > 100_000;
  const hasSeparator = /\d\s*[,;| ]\s*\S|\S\s*[,;| ]\s*-?\d/;
  return (
    (isWord(first[0]) && !isWord(second[0])) || cells.some(([line = ""]) => hasSeparator.test(line))
  );
}

/** Gives false for a table that is pasted into a blank one, which is to be opened as a file is. */
export function pasteCells(sheet: Sheet, text: string): boolean {
  const cells = cellsOfPaste(text);
  if (cells.length === 0 || (sheet.filledRows === 0 && isWholeTable(cells))) return false;
  const { top, bottom, left, right } = rangeOf(sheet.cursor);
  // One value fills the whole range.
  const only = cells.length === 1 && cells[0]?.length === 1 ? cells[0][0] : undefined;
  const height = only === undefined ? cells.length : Math.max(1, bottom - top);
  const width =
    only === undefined
      ? cells.reduce((most, line) => Math.max(most, line.length), 0)
      : right - left;
  const known = sheet.columns.map(({ name }) => name);
  const names = [...known, ...freshNames(known, left + width - known.length)];
  sheet.fill(height * width, () => {
    const rows = rowsAt(sheet.deleted, top, top + height);
    return range(width).map((j) => ({
      column: names[left + j] ?? "",
      rows,
      texts: rows.map((_, i) => only ?? cells[i]?.[j] ?? ""),
    }));
  });
  return true;
}
