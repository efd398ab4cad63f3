// The cells in and around the view, and no others.
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Request } from "../../../engine/request";
import { useAnswer } from "../../use-answer";
import type { Range } from "./cursor";
import { rowsAt } from "./row-numbers";
import type { Sheet } from "./sheet";

/** A missing number is NaN and missing text is "". A cell that is not at hand is undefined. */
export type CellLookup = (row: number, column: string) => number | string | undefined;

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
    const excluded = new Set(Array.from(answered?.arrangement?.excluded ?? []));
    const isFilteredOut = (row: number) =>
      value?.cells.used[indexOf.get(row) ?? -1] === false && !excluded.has(row);
    return { lookUp, isFilteredOut };
  }, [value]);
}
