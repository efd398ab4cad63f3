// The rows of the grid, as they are drawn.
// biome-ignore-all lint/a11y/useSemanticElements: a table cannot place its rows and cells freely
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid has the focus, and names its active cell
import { unitOf } from "../../../document/document";
import { formatCount, formatNumber } from "../../../text/numbers";
import type { ColumnLayout } from "./column-layout";
import { rangeOf } from "./cursor";
import type { Sheet } from "./sheet";
import { keyOf } from "./typing";
import type { CellLookup } from "./use-cells";

/** Why a row is not in the fit. */
export const reasons = {
  excluded: { sign: "✕", text: "excluded" },
  filtered: { sign: "▽", text: "filtered out" },
  incomplete: { sign: "?", text: "missing a value in the model" },
};

export type Reason = keyof typeof reasons;

export const cellId = (row: number, column: number): string => `cell-${row + 1}-${column}`;

export function shownText(value: ReturnType<CellLookup>, computed: boolean): string {
  if (typeof value !== "number") return value ?? "";
  return Number.isNaN(value) ? "" : formatNumber(value, computed ? 5 : 8);
}

/** How many characters follow the units digit. */
export const tailOf = (text: string): number => /\.\d+$/.exec(text)?.[0].length ?? 0;

interface RowsProps {
  sheet: Sheet;
  layout: ColumnLayout;
  /** The positions of the columns to draw. */
  columns: number[];
}

export function HeaderRow({ sheet, layout, columns }: RowsProps) {
  const document = sheet.store.document.value;
  const { active } = sheet.cursor;
  return (
    <div role="row" aria-rowindex={1} class="grid-header" data-row={-1}>
      <div role="columnheader" aria-colindex={1} class="gutter">
        <span class="unseen">Row</span>
      </div>
      {columns.map((j) => {
        const { name = "", kind } = sheet.columns[j] ?? {};
        const unit = kind === "number" ? unitOf(document, name) : undefined;
        const about = sheet.isComputed(name) ? "computed" : unit && unit !== name ? unit : kind;
        return (
          <div
            key={j}
            role="columnheader"
            id={cellId(-1, j)}
            aria-colindex={j + 2}
            aria-haspopup="dialog"
            title={name}
            data-column={j}
            data-kind={kind}
            data-active={active.row < 0 && active.column === j ? "" : undefined}
            style={layout.place(j)}
          >
            <b>{name}</b> <small>{about}</small>
          </div>
        );
      })}
    </div>
  );
}

interface RowProps extends RowsProps {
  position: number;
  row: number;
  top: number;
  reason: Reason | undefined;
  lookUp: CellLookup;
  /** For each of `columns`, the longest tail in view, by which decimal points are lined up. */
  tails: number[];
}

export function BodyRow(props: RowProps) {
  const { sheet, layout, columns, position, row, top, reason, lookUp, tails } = props;
  const { store, cursor } = sheet;
  const range = rangeOf(cursor);
  const inRange = position >= range.top && position < range.bottom;
  const isNew = row > sheet.shape.value.rowCount;
  const entries = sheet.typing.entries.value;

  function cell(j: number, index: number) {
    const { name = "", kind } = sheet.columns[j] ?? {};
    const computed = sheet.isComputed(name);
    const entry = entries.get(keyOf(row, name));
    const value = lookUp(row, name);
    const text = entry?.text ?? shownText(value, computed);
    const tail = kind === "number" && !entry?.refusal ? tailOf(text) : undefined;
    const short = tail === undefined || !text ? 0 : Math.max(0, (tails[index] ?? 0) - tail);
    return (
      <div
        key={j}
        role="gridcell"
        id={cellId(position, j)}
        aria-colindex={j + 2}
        aria-selected={inRange && j >= range.left && j < range.right}
        aria-readonly={computed || undefined}
        aria-invalid={entry?.refusal ? true : undefined}
        aria-label={!text && value !== undefined ? "missing" : undefined}
        title={text.length > 11 ? text : undefined}
        data-column={j}
        data-kind={kind}
        data-active={position === cursor.active.row && j === cursor.active.column ? "" : undefined}
        data-pad={short ? (tail ? "" : ".") + "0".repeat(tail ? short : short - 1) : undefined}
        style={layout.place(j)}
      >
        {text}
      </div>
    );
  }

  return (
    <div
      role="row"
      aria-rowindex={position + 2}
      aria-selected={store.selected.value.has(row)}
      data-row={position}
      data-reason={reason}
      data-new={isNew ? "" : undefined}
      data-lit={store.highlighted.value === row ? "" : undefined}
      style={{ top }}
    >
      <div
        role="rowheader"
        aria-colindex={1}
        class="gutter"
        title={reason && `Row ${formatCount(row)} is ${reasons[reason].text}`}
        data-near={inRange ? "" : undefined}
      >
        {reason && <i aria-hidden="true">{reasons[reason].sign}</i>}
        {formatCount(row)}
        {reason && <span class="unseen">, {reasons[reason].text}</span>}
      </div>
      {columns.map(cell)}
    </div>
  );
}
