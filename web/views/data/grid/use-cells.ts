// The cells in and around the view, and no others.
import { max } from "d3-array";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Result } from "../../../engine/core";
import type { Request } from "../../../engine/request";
import { formatNumber } from "../../../text/numbers";
import { useAnswer } from "../../use-answer";
import type { Range } from "./cursor";
import { has, rowsAt } from "./row-numbers";
import type { Sheet } from "./sheet";

/** A missing number is NaN and missing text is "". A cell that is not at hand is undefined. */
export type CellLookup = (row: number, column: string) => number | string | undefined;

/** A cell as it is drawn. `pad` is unseen digits that line up its decimal point with the others. */
export type ShownCell = { text: string; pad: string };

/** How many characters follow the units digit. */
const tailOf = (text: string) => /\.\d+$/.exec(text)?.[0].length ?? 0;

function shownCells(
  { numbers, texts }: Result<"cells">["columns"][number],
  digits: number,
): ShownCell[] {
  if (!numbers) return texts.map((text) => ({ text, pad: "" }));
  const shown = Array.from(numbers, (x) => (Number.isNaN(x) ? "" : formatNumber(x, digits)));
  const longest = ".0000".slice(0, max(shown, tailOf));
  return shown.map((text) => ({ text, pad: text && longest.slice(tailOf(text)) }));
}

/** Cells are fetched in blocks of this size, so that a small scroll needs no answer. */
const block = { rows: 40, columns: 6 };

const around = (start: number, end: number, size: number) =>
  [Math.max(0, Math.floor(start / size) - 1) * size, (Math.ceil(end / size) + 1) * size] as const;

/** `request` is the one that gave the sheet its shape. */
export function useCells(sheet: Sheet, request: Request | undefined, view: Range) {
  const [top, bottom] = around(view.top, view.bottom, block.rows);
  const [left, right] = around(view.left, view.right, block.columns);
  const { deleted, presentRows, columns } = sheet;
  const { value, request: answered } = useAnswer(
    request,
    async (ask) => {
      const rows = rowsAt(deleted, top, Math.min(bottom, presentRows));
      const names = columns.slice(left, right).map(({ name }) => name);
      return { rows, names, cells: await ask.table.cells({ rows, columns: names }) };
    },
    [top, bottom, left, right],
  );

  const isCurrent = answered === sheet.store.requests.table.value;
  useLayoutEffect(() => {
    if (isCurrent) sheet.typing.forget(({ accepted }) => accepted);
  }, [isCurrent, value]);

  return useMemo(() => {
    const indexOf = new Map(value?.rows.map((row, i) => [row, i]));
    const columnOf = new Map(value?.names.map((name, j) => [name, value.cells.columns[j]]));
    const lookUp: CellLookup = (row, name) => {
      const [i = -1, column] = [indexOf.get(row), columnOf.get(name)];
      return column?.numbers?.[i] ?? column?.texts[i];
    };
    const drawn = new Map<string, ShownCell[]>();
    function shown(row: number, name: string): ShownCell | undefined {
      const column = columnOf.get(name);
      if (column && !drawn.has(name))
        drawn.set(name, shownCells(column, sheet.isComputed(name) ? 5 : 8));
      return drawn.get(name)?.[indexOf.get(row) ?? -1];
    }
    const excluded = answered?.arrangement?.excluded ?? [];
    const isFilteredOut = (row: number) =>
      value?.cells.used[indexOf.get(row) ?? -1] === false && !has(excluded, row);
    return { lookUp, shown, isFilteredOut };
  }, [value]);
}
