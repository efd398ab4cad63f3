// The grid, with its tools and the live fit.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { freshNames } from "../../document/data-edits";
import { Button } from "../button";
import { IfAllowed } from "../embed/limits";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";
import { ColumnDialog } from "./column-dialog";
import { FilterForm } from "./filter-form";
import { Grid } from "./grid/grid";
import { rowAt } from "./grid/row-numbers";
import { Sheet } from "./grid/sheet";
import { GridKey, Refusals } from "./grid-notes";
import { LiveFit } from "./live-fit";
import { RowActions } from "./row-actions";

function useShape(sheet: Sheet) {
  const answer = useAnswer("table", async ({ table }) => {
    const [rowCount, columns] = await Promise.all([table.rowCount(), table.columns()]);
    return { rowCount, columns };
  });
  // The grid is drawn from the sheet, and fetches its cells for the shape that the sheet has.
  if (answer.value && answer.value !== sheet.shape.peek()) sheet.shape.value = answer.value;
  return answer;
}

export function TablePane() {
  const store = useStore();
  const sheet = useMemo(() => new Sheet(store), [store]);
  const shape = useShape(sheet);
  const dropped = useAnswer("model", (ask) => ask.model.droppedRows());
  const incomplete = (dropped.error ? undefined : dropped.value) ?? [];
  const [adds, setAdds] = useState<"typed" | "computed">();
  const [added, setAdded] = useState<string>();
  const [filters, setFilters] = useState(false);
  const { filter, computed } = store.document.value;
  const names = sheet.columns.map(({ name }) => name);
  const menu = sheet.menu.value;

  useLayoutEffect(() => () => sheet.commit(), [sheet]);
  const addedAt = added === undefined ? -1 : names.indexOf(added);
  useLayoutEffect(() => {
    if (addedAt < 0) return;
    sheet.select({ row: 0, column: addedAt });
    sheet.focus();
    setAdded(undefined);
  }, [addedAt]);

  function addRow() {
    sheet.select({ row: sheet.filledRows, column: 0 });
    sheet.edit("", "");
  }

  const { row } = sheet.cursor.active;
  return (
    <div class={names.length > 3 ? "table-pane" : "table-pane few-columns"}>
      <div class="table-side">
        <div class="table-tools">
          <span class="buttons">
            <IfAllowed to="cells">
              <button type="button" aria-label="Add a row" onClick={addRow}>
                + Row
              </button>
              <button type="button" aria-label="Add a column" onClick={() => setAdds("typed")}>
                + Column
              </button>
              <button
                type="button"
                aria-label="Add a computed column"
                onClick={() => setAdds("computed")}
              >
                + Computed
              </button>
            </IfAllowed>
            <IfAllowed to="rows">
              <Button off={filters || filter !== ""} onClick={() => setFilters(true)}>
                Filter
              </Button>
            </IfAllowed>
          </span>
          <RowActions sheet={sheet} />
        </div>
        {(filters || filter) && store.allows("rows") && (
          <FilterForm
            onClose={() => {
              setFilters(false);
              sheet.focus();
            }}
          />
        )}
        {shape.error && (
          <p class="message problem" role="alert">
            {shape.error.message}{" "}
            {computed.length > 0 && (
              <button type="button" class="small" onClick={() => store.change({ computed: [] })}>
                Remove the computed columns
              </button>
            )}
          </p>
        )}
        {names.length > 0 ? (
          <div class="grid-frame">
            <Grid sheet={sheet} request={shape.request} incomplete={incomplete} />
          </div>
        ) : (
          <p class="empty">
            {shape.pending ? "Reading…" : "There are no columns. Add one to begin."}
          </p>
        )}
        <Refusals sheet={sheet} />
        <GridKey sheet={sheet} incomplete={incomplete} />
      </div>
      <LiveFit row={row < 0 ? undefined : rowAt(sheet.deleted, row)} />
      {adds && (
        <ColumnDialog
          column={freshNames(names, 1)[0] ?? ""}
          adds={adds}
          onClose={(name) => {
            setAdds(undefined);
            setAdded(name);
          }}
        />
      )}
      {menu !== null && <ColumnDialog column={menu} onClose={() => (sheet.menu.value = null)} />}
    </div>
  );
}
