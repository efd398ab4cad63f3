// Each column on its own: a picture of its distribution, and a few figures.

import { max } from "d3-array";
import { useMemo, useState } from "preact/hooks";
import { unitOf } from "../../../document/document";
import type { ColumnOverview } from "../../../document/first-model";
import type { Request } from "../../../engine/request";
import type { Plot } from "../../../plots/description";
import { Figure } from "../../../plots/figure";
import { counted, formatApart, formatCount, formatDay, formatNumber } from "../../../text/numbers";
import { Phrase } from "../../access/label";
import { WithTools } from "../../access/with-tools";
import { useStore } from "../../store";
import { useAnswer } from "../../use-answer";
import type { PaneProps } from "./choosing";

const columnsAtFirst = 12;
const mostLevelsDrawn = 8;
/** A shorter axis would have ticks at half a row. */
const leastCountAxis = 3;

function histogramPlot({ name, kind, histogram: { breaks, counts } }: ColumnOverview): Plot {
  const [start = 0, next] = breaks;
  // A few whole numbers have a bin each, and are named as categories are.
  const isTally =
    kind === "number" && counts.length <= 8 && next === start + 1 && Math.abs(start % 1) === 0.5;
  const edges = isTally ? breaks.map((edge) => edge - start - 0.5) : breaks;
  const levels = Array.from(counts, (_, bin) => formatNumber(start + 0.5 + bin));
  return {
    summary: `Histogram of ${name}, in ${counted(counts.length, "bin")}.`,
    x: isTally
      ? { title: "", scale: "category", levels }
      : { title: "", scale: kind === "date" ? "date" : "linear" },
    y: { title: "", include: [0, leastCountAxis] },
    layers: [{ mark: "bars", from: edges.slice(0, -1), to: edges.slice(1), height: counts }],
  };
}

function NumberSummary({ column, request }: { column: ColumnOverview; request: Request }) {
  const { digits } = useStore().document.value;
  const { value } = useAnswer(request, (ask) => ask.table.summarize({ column: column.name }));
  const plot = useMemo(() => histogramPlot(column), [column]);
  const isDate = column.kind === "date";
  const level = (number?: number | null, shown = digits) =>
    isDate && number != null ? formatDay(number) : formatApart(number, value?.sd, shown);
  // The least and greatest are cells of the table, and should be recognised there.
  const cellDigits = Math.max(digits, 6);
  const figures = [
    ["mean", level(value?.mean)],
    ["SD", formatNumber(value?.sd, digits) + (isDate && value?.sd ? " days" : "")],
    ["n", value ? formatCount(value.n) : "—"],
    ["min", level(value?.min, cellDigits)],
    ["Q1", level(value?.lowerQuartile)],
    ["median", level(value?.median)],
    ["Q3", level(value?.upperQuartile)],
    ["max", level(value?.max, cellDigits)],
  ];
  return (
    <>
      <div class="histogram">
        <WithTools figure={{ flat: { plot }, original: plot }}>
          <Figure plot={plot} compact />
        </WithTools>
      </div>
      <dl class="number-figures">
        {figures.map(([name = "", text]) => (
          <div>
            <dt>
              <Phrase text={name} />
            </dt>{" "}
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function LevelCounts({ column: { levels, histogram, distinct } }: { column: ColumnOverview }) {
  const counts = histogram.counts.slice(0, mostLevelsDrawn);
  const tallest = max(counts) ?? 1;
  return (
    <>
      <dl class="level-counts">
        {Array.from(counts, (count, i) => (
          <div style={{ "--share": count / tallest }}>
            <dt class="name" title={levels[i]}>
              {levels[i]}
            </dt>{" "}
            <dd>{formatCount(count)}</dd>
          </div>
        ))}
      </dl>
      {distinct > counts.length && (
        <p class="hint">and {counted(distinct - counts.length, "more level")}</p>
      )}
    </>
  );
}

function Summary({ column, request }: { column: ColumnOverview; request: Request }) {
  const { name, kind, missing, distinct } = column;
  const unit = unitOf(useStore().document.value, name);
  return (
    <section class="summary" aria-label={name}>
      <div class="summary-top">
        <h2 class="name" title={name}>
          {name}
        </h2>{" "}
        <span class="hint name">{unit && unit !== name ? unit : kind}</span>{" "}
        <span class={missing ? "hint gaps" : "hint"}>
          {missing ? formatCount(missing) : "none"} missing
        </span>
      </div>
      {distinct === 0 ? (
        <p class="hint">It has no values in the rows in use.</p>
      ) : kind === "label" ? (
        <p class="hint">It names the rows, with {counted(distinct, "different label")}.</p>
      ) : kind === "category" ? (
        <LevelCounts column={column} />
      ) : (
        <NumberSummary column={column} request={request} />
      )}
    </section>
  );
}

export function Summaries({ overview, request }: PaneProps) {
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(columnsAtFirst);
  const found = overview.columns
    .filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()))
    .sort((a, b) => Number(a.kind === "label") - Number(b.kind === "label"));
  return (
    <div class="pane">
      {overview.columns.length > columnsAtFirst && (
        <input
          type="search"
          aria-label="Find a column"
          placeholder="Find a column"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      )}
      <div class="summaries">
        {found.slice(0, shown).map((column) => (
          <Summary key={column.name} column={column} request={request} />
        ))}
      </div>
      {found.length === 0 && <p class="empty">No column has that in its name.</p>}
      {found.length > shown && (
        <button type="button" onClick={() => setShown(shown + 2 * columnsAtFirst)}>
          Show more ({counted(found.length - shown, "column")} to go)
        </button>
      )}
    </div>
  );
}
