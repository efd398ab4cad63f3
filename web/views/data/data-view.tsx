// The table, and what can be said of it before any model.

import type { Settings } from "../../document/document";
import { Chip } from "../controls";
import { Hideable } from "../presenting/hiding";
import { useStore } from "../store";
import { ColumnTests } from "./describe/column-tests";
import { Matrices } from "./describe/matrices";
import { ScatterplotMatrix } from "./describe/scatterplot-matrix";
import { Summaries } from "./describe/summaries";
import { TablePane } from "./table-pane";

const panes: [Settings["dataPane"], string][] = [
  ["table", "Table"],
  ["summaries", "Summaries"],
  ["correlations", "Correlations"],
  ["scatterplots", "Scatterplots"],
  ["tests", "t tests"],
];

function Panes() {
  const store = useStore();
  const { dataPane } = store.document.value;
  const { value: overview, error, request } = store.overview.value;
  if (dataPane === "table") return <TablePane />;
  if (!overview || !request) return <p class="empty">{error?.message ?? "Reading…"}</p>;
  if (overview.usedCount === 0)
    return <p class="empty">No rows are in use, so there is nothing to describe.</p>;
  if ((dataPane === "correlations" || dataPane === "tests") && !store.shows("numbers"))
    return <Hideable part="numbers" noted />;
  const Pane = {
    summaries: Summaries,
    correlations: Matrices,
    scatterplots: ScatterplotMatrix,
    tests: ColumnTests,
  }[dataPane];
  return <Pane overview={overview} request={request} />;
}

export function DataPanes() {
  const store = useStore();
  const { dataPane, source } = store.document.value;
  return (
    <div class="data-view">
      <nav class="chips panes" aria-label="Parts of the Data view">
        {panes.map(([pane, title]) => (
          <Chip on={pane === dataPane} onChange={() => store.show({ dataPane: pane })}>
            {title}
          </Chip>
        ))}
      </nav>
      <Panes key={source} />
    </div>
  );
}
