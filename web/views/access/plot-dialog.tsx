// One plot in words and as tables, and ways to save it.
import { useState } from "preact/hooks";
import { commaSeparated } from "../../export/delimited";
import type { PlotTable } from "../../export/plot-tables";
import { cellsOf, textOf } from "../../export/results";
import { formatCount } from "../../text/numbers";
import { Choose, Modal } from "../controls";
import { csvFile } from "../export/files";
import { PlotSaving } from "../export/plot-export";
import { SaveButton } from "../export/save-button";
import { Hideable } from "../presenting/hiding";
import { type Shown, useStore } from "../store";
import { accountFor, plotOf, tablesFor } from "./figure-account";
import "./sheet";

const pageSize = 50;

const rowsOf = ({ rowAt }: PlotTable, from: number, to: number) =>
  Array.from({ length: to - from }, (_, i) => rowAt(from + i));

/** In pieces, so that a million rows are never all cells at once. */
function fileOf(table: PlotTable): Blob {
  const piece = 10_000;
  return csvFile(
    Array.from({ length: Math.ceil(table.count / piece) }, (_, k) => {
      const rows = rowsOf(table, k * piece, Math.min(table.count, (k + 1) * piece));
      return `${commaSeparated(cellsOf({ ...table, rows }).slice(k === 0 ? 0 : 1))}\n`;
    }),
  );
}

function PagedTable({ table, canSave }: { table: PlotTable; canSave: boolean }) {
  const digits = Math.max(6, useStore().document.value.digits);
  const [page, setPage] = useState(0);
  const pages = Math.ceil(table.count / pageSize);
  const [from, to] = [page * pageSize, Math.min(table.count, (page + 1) * pageSize)];
  // They go round, since a button that was disabled at the end would drop the focus.
  const turn = (by: number, text: string) =>
    pages > 1 && (
      <button type="button" onClick={() => setPage((page + by + pages) % pages)}>
        {text}
      </button>
    );
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls needs the focus */}
      <section class="scrolls plot-table" tabIndex={0} aria-label={table.title}>
        <table class="numbers">
          <thead>
            <tr>
              {table.headings.map((heading) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rowsOf(table, from, to).map(([first = "", ...cells]) => (
              <tr>
                <th scope="row">{textOf(first, digits)}</th>
                {cells.map((cell) => (
                  <td>{textOf(cell, digits)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <div class="buttons">
        {turn(-1, "Earlier rows")}
        {turn(1, "Later rows")}
        <span class="hint spacer" role="status">
          {formatCount(from + 1)} to {formatCount(to)} of {formatCount(table.count)}
        </span>
        {canSave && (
          <SaveButton name="plot.csv" make={() => fileOf(table)}>
            Save as CSV
          </SaveButton>
        )}
      </div>
    </>
  );
}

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
      {table && <PagedTable key={index} table={table} canSave={canSave} />}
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
