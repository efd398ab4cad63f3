// Choosing cells and rows with a mouse or a finger. A finger's drag is left to scroll.
import type { Spot } from "./cursor";
import type { Sheet } from "./sheet";

/** The row headers are column −1. */
function spotOf({ target }: Event): Spot | undefined {
  const cell = target instanceof Element ? target.closest<HTMLElement>("[aria-colindex]") : null;
  if (!cell) return undefined;
  return {
    row: Number(cell.parentElement?.dataset.row),
    column: Number(cell.dataset.column ?? -1),
  };
}

/** `open` starts to edit the active cell's text. */
export function pointerHandlers(sheet: Sheet, open: () => void) {
  function choose(spot: Spot, stretches: boolean) {
    const { active } = sheet.cursor;
    const from = stretches && active.row >= 0 ? active : spot;
    if (spot.column >= 0) sheet.select(from, spot);
    else sheet.selectRows(from.row, spot.row);
  }

  return {
    onPointerDown({ pointerType }: PointerEvent) {
      sheet.byTouch = pointerType === "touch";
    },
    // A tap, unlike a swipe, also ends in mouse events.
    onMouseDown(event: MouseEvent) {
      const spot = spotOf(event);
      if (!spot || event.button !== 0 || spot.row < 0) return;
      const { active } = sheet.cursor;
      const again = active.row === spot.row && active.column === spot.column;
      const wasEditing = sheet.draft.peek() !== null;
      sheet.holdsTab = true;
      if (spot.column < 0 && (sheet.byTouch || event.ctrlKey || event.metaKey))
        sheet.toggleRow(spot.row);
      else choose(spot, event.shiftKey);
      const isEmptyRow = spot.row >= sheet.filledRows;
      if (sheet.byTouch && spot.column >= 0 && (again || isEmptyRow || wasEditing)) {
        event.preventDefault();
        open();
      }
    },
    onMouseOver(event: MouseEvent) {
      const spot = spotOf(event);
      if (spot && spot.row >= 0 && event.buttons === 1 && !sheet.byTouch && !sheet.draft.peek()) {
        choose(spot, true);
      }
    },
    onClick(event: MouseEvent) {
      const spot = spotOf(event);
      if (!spot || spot.row >= 0 || spot.column < 0) return;
      sheet.select(spot);
      open();
    },
    onDblClick(event: MouseEvent) {
      if ((spotOf(event)?.column ?? -1) >= 0) open();
    },
  };
}
