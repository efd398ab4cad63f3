import type { Result } from "../../../engine/core";
import { Refusal } from "../../../engine/refusal";
import { tabSeparated } from "../../../export/delimited";
import { askOf } from "../../ask-of";
import { copyText } from "../../controls";
import { rangeOf } from "./cursor";
import { rowsAt } from "./row-numbers";
import { checkCellCount, type Sheet } from "./sheet";
import type { CellLookup } from "./use-cells";

const mostCellsCopied = 2_000_000;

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
    checkCellCount((end - top) * columns.length, mostCellsCopied);
    const ask = askOf(sheet.store.document.peek());
    const cells = await ask.table.cells({ rows: rows(), columns });
    const lines = cells.used.map((_, i) => cells.columns.map((column) => valueIn(column, i)));
    if (!(await copyText(tabSeparated([...header, ...lines])))) {
      throw new Refusal("clipboard", "The browser did not allow that copy. Try the cells in view.");
    }
    if (cuts) sheet.clearRange({ top, bottom, left, right });
  });
}
