// Keeps in view the cell that the keys move to, and the rows that a plot points at.
import { min } from "d3-array";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ColumnLayout } from "./column-layout";
import { positionOf } from "./row-numbers";
import type { Sheet } from "./sheet";
import type { Viewport } from "./use-viewport";

/** The least move of a window, of `size` from `start`, that shows `from` to `to`. */
const showing = (start: number, size: number, from: number, to: number) =>
  Math.min(from, Math.max(start, to - size));

export function useFollowing(
  sheet: Sheet,
  viewport: Viewport,
  layout: ColumnLayout,
  scroller: RefObject<HTMLElement>,
): void {
  const { rowHeight, height, top } = viewport;
  const topFor = (row: number) =>
    row < 0 ? top : showing(top, height, row * rowHeight, (row + 1) * rowHeight);

  const { active, far } = sheet.cursor;
  useLayoutEffect(() => {
    // A range of whole rows or whole columns has no corner to go to.
    const spans = (from: number, to: number, count: number) => from === 0 && to === count - 1;
    const isWhole = spans(active.column, far.column, sheet.columns.length);
    const { left, width } = layout.place(far.column);
    const from = left - layout.gutter;
    viewport.scrollTo(
      isWhole && spans(active.row, far.row, sheet.filledRows) ? top : topFor(far.row),
      isWhole
        ? viewport.left
        : showing(viewport.left, viewport.width - layout.gutter, from, from + width),
    );
    // In a short window, the page has to move too, once the cell has been drawn in its new place.
    const frame = requestAnimationFrame(() => {
      const element = scroller.current;
      if (!element?.matches(":focus-within") || active.row !== far.row) return;
      const { top, bottom } = element.getBoundingClientRect();
      if (top >= 0 && bottom <= innerHeight) return;
      element.querySelector("[data-active]")?.scrollIntoView({ block: "nearest" });
    });
    return () => cancelAnimationFrame(frame);
  }, [sheet.lastMove]);

  const { highlighted, selected } = sheet.store;
  const brushed = sheet.ownsSelection ? undefined : selected.value;
  const lastBrushed = useRef<typeof brushed>();
  useLayoutEffect(() => {
    const row =
      highlighted.value ?? (brushed === lastBrushed.current ? undefined : min(brushed ?? []));
    lastBrushed.current = brushed;
    if (row && !sheet.draft.peek()) viewport.scrollTo(topFor(positionOf(sheet.deleted, row)));
  }, [highlighted.value, brushed]);
}
