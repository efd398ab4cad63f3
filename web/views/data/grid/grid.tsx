// The grid: it draws the cells in view, and ties them to keys, pointer and clipboard.
import { bisectRight, range } from "d3-array";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Request } from "../../../engine/request";
import { CellEditor } from "./cell-editor";
import { layOutColumns } from "./column-layout";

import { onGridKey } from "./keys";
import { pointerHandlers } from "./pointer";
import { has, rowAt } from "./row-numbers";
import { BodyRow, cellId, HeaderRow, type Reason } from "./rows";
import type { Sheet } from "./sheet";
import { useCells } from "./use-cells";
import { useClipboard } from "./use-clipboard";
import { useFollowing } from "./use-following";
import { headerRows, useViewport } from "./use-viewport";

/** Rows drawn beyond each edge of the view, for a scroll that is ahead of the page. */
const spareRows = 6;

/** The active cell is always drawn, since the grid names it to a screen reader. */
const withActive = (start: number, end: number, active: number) => [
  ...(active >= 0 && active < start ? [active] : []),
  ...range(start, end),
  ...(active >= end ? [active] : []),
];

interface GridProps {
  sheet: Sheet;
  /** The request that gave the sheet its shape. */
  request: Request | undefined;
  /** The rows that the model leaves out for a missing value. */
  incomplete: readonly number[];
}

export function Grid({ sheet, request, incomplete }: GridProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const { shownRows, deleted, columns: headings } = sheet;
  const viewport = useViewport(scroller, shownRows);
  const { rowHeight, em, width } = viewport;
  const lastRow = rowAt(deleted, shownRows - 1);
  const layout = useMemo(
    () => layOutColumns(headings, lastRow, em, width),
    [headings, lastRow, em, width],
  );
  useFollowing(sheet, viewport, layout, scroller);

  const view = {
    top: Math.max(0, Math.floor(viewport.top / rowHeight) - spareRows),
    bottom: Math.min(
      shownRows,
      Math.ceil((viewport.top + viewport.height) / rowHeight) + spareRows,
    ),
    left: Math.max(0, bisectRight(layout.edges, viewport.left) - 2),
    right: Math.min(headings.length, bisectRight(layout.edges, viewport.left + viewport.width) + 1),
  };
  const { lookUp, shown, isFilteredOut } = useCells(sheet, request, view);
  const { active } = sheet.cursor;
  const positions = withActive(view.top, view.bottom, active.row);
  // A row whose props are the same is not drawn again.
  const columns = useMemo(
    () => withActive(view.left, view.right, active.column),
    [view.left, view.right, active.column],
  );
  const rows = positions.map((position) => rowAt(deleted, position));
  const topOf = (position: number) =>
    Math.max(view.top - 1, Math.min(view.bottom, position)) * rowHeight - viewport.shift;

  function reasonOf(row: number): Reason | undefined {
    if (has(sheet.store.document.value.excluded, row)) return "excluded";
    return isFilteredOut(row) ? "filtered" : has(incomplete, row) ? "incomplete" : undefined;
  }

  function open() {
    const { row, column } = sheet.cursor.active;
    const entry = sheet.activeEntry;
    const value = lookUp(rowAt(sheet.deleted, row), sheet.columns[column]?.name ?? "") ?? "";
    const text = entry?.text ?? (Number.isNaN(value) ? "" : String(value));
    sheet.edit(text, text);
  }

  const focus = () => grid.current?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    sheet.focus = focus;
  }, [sheet]);
  // A blank table is there to be typed in, unless the keys are busy elsewhere, as among the tabs.
  useEffect(() => {
    const root = grid.current?.getRootNode() as ParentNode | undefined;
    if (
      sheet.filledRows === 0 &&
      !root?.querySelector("[role=tab]:focus-visible, nav :focus-visible")
    )
      focus();
  }, [sheet]);
  useClipboard(sheet, grid, lookUp);

  const draft = sheet.draft.value;
  const sizes = {
    "--row": `${rowHeight}px`,
    "--header": `${headerRows * rowHeight}px`,
    "--gutter": `${layout.gutter}px`,
  };
  return (
    <div
      ref={scroller}
      class="grid-scroller"
      tabIndex={-1}
      style={sizes}
      onScroll={viewport.onScroll}
    >
      {/* biome-ignore lint/a11y/useSemanticElements: a table cannot place its rows and cells freely */}
      <div
        ref={grid}
        role="grid"
        tabIndex={0}
        aria-label="Data"
        aria-describedby="grid-keys"
        aria-multiselectable
        aria-rowcount={shownRows + 1}
        aria-colcount={headings.length + 1}
        aria-activedescendant={cellId(active.row, active.column)}
        style={{ width: layout.width }}
        onKeyDown={(event) => {
          sheet.byTouch = false;
          const rowsInView = Math.floor(viewport.height / rowHeight);
          if (onGridKey(sheet, event, rowsInView, open)) event.preventDefault();
        }}
        onBlur={({ relatedTarget }) => {
          if (!scroller.current?.contains(relatedTarget as Node | null)) sheet.holdsTab = false;
        }}
        {...pointerHandlers(sheet, open)}
      >
        <HeaderRow sheet={sheet} layout={layout} columns={columns} />
        <div class="grid-body" style={{ height: viewport.bodyHeight }}>
          {rows.map((row, i) => (
            <BodyRow
              key={row}
              {...{ sheet, layout, columns, row, shown }}
              position={positions[i] ?? 0}
              top={topOf(positions[i] ?? 0)}
              reason={reasonOf(row)}
            />
          ))}
        </div>
      </div>
      {draft && (
        <CellEditor
          sheet={sheet}
          draft={draft}
          style={{
            ...layout.place(active.column),
            top: topOf(active.row) + headerRows * rowHeight,
          }}
          // On a phone the editor moves on with Enter, so that the keyboard stays up.
          onDone={(key) => (sheet.byTouch && key === "Enter" ? open() : focus())}
        />
      )}
    </div>
  );
}
