// One plot in words and as tables, and ways to save it.
import { useState } from "preact/hooks";
import { Choose, Modal } from "../controls";
import { PlotSaving } from "../export/plot-export";
import { Hideable } from "../presenting/hiding";
import { type Shown, useStore } from "../store";
import { accountFor, plotOf, tablesFor } from "./figure-account";
import { PagedTable } from "./paged-table";
import "./sheet";

export function PlotDialog({ figure, onClose }: { figure: Shown; onClose: () => void }) {
  const store = useStore();
  const [{ account, tables }] = useState(() => ({
    account: accountFor(store, figure),
    tables: tablesFor(store, figure),
  }));
  const [index, setIndex] = useState(0);
  const [isSaving, setSaving] = useState(false);
  const table = tables[index];
  const { title, summary } = plotOf(figure);
  // An embed with no toolbar has no Export.
  const canSave = store.hasPanel("toolbar");
  return (
    <Modal title={title || "Summary and table"} onClose={onClose}>
      <p class="plot-account">{[summary, ...account].join(" ")}</p>
      {tables.length > 1 && (
        <Choose
          label="Table"
          value={index}
          choices={tables.map((each, i) => [i, each.title])}
          onChange={setIndex}
        />
      )}
      {table && <PagedTable key={index} table={table} />}
      <Hideable part="numbers" noted />
      {canSave && (
        <details onToggle={({ currentTarget }) => setSaving(currentTarget.open)}>
          <summary>Save the picture</summary>
          <div class="export">{isSaving && <PlotSaving figure={figure} />}</div>
        </details>
      )}
    </Modal>
  );
}
