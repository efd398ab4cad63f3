// The keys of a spreadsheet.
import { destination, rangeOf, tabbed } from "./cursor";
import type { Sheet } from "./sheet";

/** Enter goes down, to where a run of Tabs began. Tab goes across, and on to the next row. */
function advance(sheet: Sheet, { key, shiftKey }: KeyboardEvent): void {
  const { active } = sheet.cursor;
  const start = sheet.tabStart ?? active.column;
  if (key === "Enter") {
    sheet.select({ row: Math.max(0, active.row + (shiftKey ? -1 : 1)), column: start });
    return;
  }
  const typedColumns = sheet.columns.findLastIndex(({ name }) => !sheet.isComputed(name)) + 1;
  const next = tabbed(
    active,
    shiftKey,
    active.column < typedColumns ? typedColumns : sheet.columns.length,
  );
  sheet.select(next);
  if (next.row === active.row) sheet.tabStart = start;
}

function move(sheet: Sheet, event: KeyboardEvent, rowsInView: number): boolean {
  const { active, far } = sheet.cursor;
  const stretches = event.shiftKey && active.row >= 0;
  const { shownRows: rows, filledRows } = sheet;
  const extent = { rows, filledRows, columns: sheet.columns.length, rowsInView };
  const to = destination(event, stretches ? far : active, extent);
  if (to) sheet.select(stretches ? active : to, to);
  return to !== undefined;
}

/** Gives whether the key was taken. */
export function onEditorKey(sheet: Sheet, event: KeyboardEvent): boolean {
  // Safari reports the Enter that ends a composition only by its key code.
  if (event.isComposing || event.keyCode === 229) return false;
  const { key, shiftKey } = event;
  if (key === "Escape") sheet.draft.value = null;
  else if (key === "Enter" || key === "Tab") advance(sheet, event);
  else {
    // In a cell that was opened for mending, the arrows move the caret.
    const replaces = sheet.draft.peek()?.original === undefined;
    const leaves = /^Arrow(Up|Down)/.test(key) || (replaces && key.startsWith("Arrow"));
    return leaves && !shiftKey && move(sheet, event, 0);
  }
  return true;
}

function onShortcut(sheet: Sheet, { key, shiftKey }: KeyboardEvent): boolean {
  const { store, typing, columns, filledRows, cursor } = sheet;
  const { left, right } = rangeOf(cursor);
  const lastRow = Math.max(0, filledRows - 1);
  switch (key.toLowerCase()) {
    case "a":
      sheet.select({ row: 0, column: 0 }, { row: lastRow, column: columns.length - 1 }, false);
      return true;
    case " ":
      sheet.select({ row: 0, column: left }, { row: lastRow, column: right - 1 }, false);
      return true;
    case "z":
      typing.inTurn(() => (shiftKey ? store.redo() : store.undo()));
      return true;
    case "y":
      typing.inTurn(() => store.redo());
      return true;
    default:
      return false;
  }
}

/** Gives whether the key was taken. `open` starts to edit the active cell's text. */
export function onGridKey(
  sheet: Sheet,
  event: KeyboardEvent,
  rowsInView: number,
  open: () => void,
): boolean {
  const { key, shiftKey } = event;
  const { active, far } = sheet.cursor;
  const inHeader = active.row < 0;
  if (move(sheet, event, rowsInView)) return true;
  // AltGr, which many layouts need for some characters, arrives as Ctrl and Alt.
  if (event.metaKey || (event.ctrlKey && !event.altKey)) return onShortcut(sheet, event);
  if (key === "F2" || (inHeader && (key === "Enter" || key === " "))) open();
  else if (inHeader) return false;
  else if (key === "Enter" || (key === "Tab" && sheet.holdsTab)) advance(sheet, event);
  else if (key === "Delete" || key === "Backspace") sheet.clearRange();
  else if (key === "Escape") {
    const entry = sheet.activeEntry;
    sheet.typing.forget((other) => other === entry && other.refusal);
    sheet.holdsTab = false;
    sheet.select(active);
  } else if (key === " " && shiftKey) sheet.selectRows(active.row, far.row);
  else if ([...key].length === 1) sheet.edit(key);
  else {
    // An accent or an input method composes its text in the editor, so the key must go on to it.
    if (key === "Dead" || key === "Process") sheet.edit("");
    return false;
  }
  return true;
}
