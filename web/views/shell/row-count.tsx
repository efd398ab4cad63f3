// How many rows are in use, and why the others are not.
import { counted, formatCount, listed } from "../../text/numbers";
import { onDemand } from "../controls";
import { IfAllowed } from "../embed/limits";
import { useStore } from "../store";

const ChangedRows = onDemand(async () => (await import("../points/changed-rows")).ChangedRows);

const rowList = (rows: readonly number[]) =>
  `${rows.length === 1 ? "row" : "rows"} ${listed(rows, 5)}`;

function Selection() {
  const store = useStore();
  const selected = store.selected.value;
  if (selected.size === 0) return null;
  const clear = () => {
    store.selected.value = new Set();
  };
  const exclude = () => {
    store.setExcluded(selected, true);
    clear();
  };
  return (
    <span class="selection">
      {formatCount(selected.size)} selected{" "}
      <IfAllowed to="rows">
        <button type="button" class="link" onClick={exclude}>
          Exclude
        </button>{" "}
      </IfAllowed>
      <button type="button" class="link" onClick={clear}>
        Clear
      </button>
    </span>
  );
}

/** `dropped` lists the rows with a missing value, if the model fitted. */
export function RowCount({ dropped = [] }: { dropped?: readonly number[] }) {
  const store = useStore();
  const { value: overview, request } = store.overview.value;
  if (!overview) return <div class="row-count" />;
  const { excluded = [], deleted = [], filter } = request?.arrangement ?? {};
  const present = overview.rowCount - deleted.length;
  const filtered = present - excluded.length - overview.usedCount;
  const used = overview.usedCount - dropped.length;
  return (
    <div class="row-count" aria-live="polite">
      <p>
        <Selection />
        <span>
          {used === present
            ? counted(used, "row")
            : `${formatCount(used)} of ${counted(present, "row")}`}{" "}
          in use
        </span>
        {store.resting.value.unmoved && <ChangedRows />}
        {dropped.length > 0 && (
          <span title={listed(dropped, 200)}>
            {formatCount(dropped.length)} with a missing value ({rowList(dropped)})
          </span>
        )}
        {filtered > 0 && (
          <span>
            {formatCount(filtered)} filtered out (<code>{filter}</code>)
          </span>
        )}
        {excluded.length > 0 && (
          <span class="excluded">
            {formatCount(excluded.length)} excluded ({rowList(Array.from(excluded))}){" "}
            <IfAllowed to="rows">
              <button type="button" class="link" onClick={() => store.change({ excluded: [] })}>
                Restore
              </button>
            </IfAllowed>
          </span>
        )}
      </p>
    </div>
  );
}
