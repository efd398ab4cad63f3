// What a plot draws, as a table that comes in pages and saves whole.
import { useState } from "preact/hooks";
import { commaSeparated } from "../../export/delimited";
import type { PlotTable } from "../../export/plot-tables";
import { cellsOf, textOf } from "../../export/results";
import { formatCount } from "../../text/numbers";
import { csvFile } from "../export/files";
import { SaveButton } from "../export/save-button";
import { useStore } from "../store";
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

export function PagedTable({ table }: { table: PlotTable }) {
  const store = useStore();
  const digits = Math.max(6, store.document.value.digits);
  const [page, setPage] = useState(0);
  const pages = Math.ceil(table.count / pageSize);
  const [from, to] = [page * pageSize, Math.min(table.count, (page + 1) * pageSize)];
  // They go round, so the last rows are one press away.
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
        {store.hasPanel("toolbar") && (
          <SaveButton name="plot.csv" make={() => fileOf(table)}>
            Save as CSV
          </SaveButton>
        )}
      </div>
    </>
  );
}
