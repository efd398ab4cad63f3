// Buttons for the selected rows, or else for those of the grid's range.

import { counted, formatCount } from "../../text/numbers";
import { Button } from "../button";
import { rangeOf } from "./grid/cursor";
import { has, rowAt } from "./grid/row-numbers";
import type { Sheet } from "./grid/sheet";

export function RowActions({ sheet }: { sheet: Sheet }) {
  const { store, deleted } = sheet;
  const selected = store.selected.value;
  const { top, bottom } = rangeOf(sheet.cursor);
  const count = selected.size || Math.max(0, Math.min(bottom, sheet.presentRows) - top);
  // An undo may have taken away a row that is still selected.
  const exists = (row: number) => row <= sheet.shape.value.rowCount;
  const rows = () => (selected.size > 0 ? [...selected].filter(exists) : sheet.rangeRows);
  const [first = rowAt(deleted, top)] = selected;
  const { excluded } = store.document.value;
  const allExcluded =
    count > 0 && count <= excluded.length && rows().every((row) => has(excluded, row));
  const subject = count === 1 ? `row ${formatCount(first)}` : count ? counted(count, "row") : "row";
  const button = (verb: string, action: () => void) => (
    <Button
      aria-label={`${verb} ${subject}`}
      off={count === 0}
      onClick={() => {
        action();
        sheet.focus();
      }}
    >
      {verb}
    </Button>
  );
  return (
    <span class="buttons row-actions">
      <span class="name">{count > 0 && subject}</span>
      {store.allows("rows") &&
        button(allExcluded ? "Restore" : "Exclude", () => store.setExcluded(rows(), !allExcluded))}
      {store.allows("cells") && button("Delete", () => sheet.deleteRows(rows()))}
    </span>
  );
}
