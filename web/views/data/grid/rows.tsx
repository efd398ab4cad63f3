// The rows of the grid, as they are drawn.
// biome-ignore-all lint/a11y/useSemanticElements: a table cannot place its rows and cells freely
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid has the focus, and names its active cell

import { unitOf } from "../../../document/document";
import type { Box } from "../../../plots/box";
import { formatCount } from "../../../text/numbers";
import type { ColumnLayout } from "./column-layout";
import { rangeOf } from "./cursor";
import type { Sheet } from "./sheet";
import { keyOf } from "./typing";
import type { ShownCell } from "./use-cells";

/** Why a row is not in the fit. */
export const reasons = {
  excluded: { sign: "✕", text: "excluded" },
  filtered: { sign: "▽", text: "filtered out" },
  incomplete: { sign: "?", text: "missing a value in the model" },
};

export type Reason = keyof typeof reasons;

export const cellId = (row: number, column: number): string => `cell-${row + 1}-${column}`;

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
  shown: (row: number, column: string) => ShownCell | undefined;
}

/** The sides of a cell that lie on the rim of the range. */
const edgesAt = (row: number, column: number, { top, right, bottom, left }: Box) =>
  [
    row === top && "top",
    column === right - 1 && "right",
    row === bottom - 1 && "bottom",
    column === left && "left",
  ]
    .filter(Boolean)
    .join(" ");

export function BodyRow(props: RowProps) {
  const { sheet, layout, columns, position, row, top, reason, shown } = props;
  const { store, cursor } = sheet;
  const range = rangeOf(cursor);
  const inRange = position >= range.top && position < range.bottom;
  const isRange = range.bottom - range.top > 1 || range.right - range.left > 1;
  const isNew = row > sheet.shape.value.rowCount;
  const entries = sheet.typing.entries.value;

  function drawn(j: number) {
    const { name = "", kind } = sheet.columns[j] ?? {};
    const computed = sheet.isComputed(name);
    const entry = entries.get(keyOf(row, name));
    const cell = entry ? { text: entry.text, pad: "" } : shown(row, name);
    const text = cell?.text ?? "";
    const isSelected = inRange && j >= range.left && j < range.right;
    return (
      <div
        key={j}
        role="gridcell"
        id={cellId(position, j)}
        aria-colindex={j + 2}
        aria-selected={isSelected}
        data-edges={isSelected && isRange ? edgesAt(position, j, range) : undefined}
        aria-readonly={computed || undefined}
        aria-invalid={entry?.refusal ? true : undefined}
        aria-label={cell && !text && !isNew ? "missing" : undefined}
        title={text.length > 11 ? text : undefined}
        data-column={j}
        data-kind={kind}
        data-active={position === cursor.active.row && j === cursor.active.column ? "" : undefined}
        data-pad={cell?.pad || undefined}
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
      {columns.map(drawn)}
    </div>
  );
}
