// Marks data that was changed by hand, beside the count of rows.
import { useMemo } from "preact/hooks";
import { changedRows, withPointsReset } from "../../document/moved-points";
import { counted, listed } from "../../text/numbers";
import { IfAllowed } from "../embed/limits";
import { useStore } from "../store";

export function ChangedRows() {
  const store = useStore();
  const document = store.resting.value;
  const rows = useMemo(() => changedRows(document), [document]);
  if (rows.length === 0) return null;
  function reset() {
    store.change(withPointsReset(store.document.peek()));
    store.heldRow.value = null;
    store.selected.value = new Set();
    store.announce("The rows are as they were.");
  }
  return (
    <span class="changed-rows" title={`Rows ${listed(rows, 200)}`}>
      {counted(rows.length, "row")} changed{" "}
      <IfAllowed to="cells">
        <button type="button" class="link" aria-label="Reset the changed rows" onClick={reset}>
          Reset
        </button>
      </IfAllowed>
    </span>
  );
}
