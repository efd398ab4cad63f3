// Every pair of some columns. Each small plot is a button that fits its pair.

import { extent } from "d3-array";
import { scaleLinear } from "d3-scale";
import { useMemo, useState } from "preact/hooks";
import type { ColumnOverview } from "../../../document/first-model";
import { Sparkline } from "../../../plots/sparkline";
import { counted, formatCount, formatDay, formatNumber } from "../../../text/numbers";
import { onDemand } from "../../controls";
import { useStore } from "../../store";
import { useAnswer } from "../../use-answer";
import { type PaneProps, TooFewNumbers, useChosenColumns } from "./choosing";

const MatrixDialog = onDemand(async () => (await import("./matrix-dialog")).MatrixDialog);

const columnsAtFirst = 5;
const mostColumns = 8;
const mostPoints = 1000;

/** A column's values as places from 6 to 94, in a square of side 100. */
function placed(column: ColumnOverview, values: Float64Array) {
  const [low = 0, high = 0] = extent(values.filter(Number.isFinite));
  const scale = scaleLinear([low, high], [6, 94]);
  const format = column.kind === "date" ? formatDay : formatNumber;
  const places = values.map((value) => (Number.isFinite(value) ? scale(value) : Number.NaN));
  return { ...column, values, places, span: `${format(low)} to ${format(high)}` };
}

type Placed = ReturnType<typeof placed>;

/** Each dot is a line of no length, with round ends. */
function dots(x: Placed, y: Placed, includes: (i: number) => boolean): string {
  const dot = (across: number, i: number) => {
    const down = 100 - (y.places[i] ?? 0);
    return includes(i) && !Number.isNaN(across + down)
      ? `M${across.toFixed(1)} ${down.toFixed(1)}h0`
      : "";
  };
  return Array.from(x.places, dot).join("");
}

function Pair({ x, y, rows }: { x: Placed; y: Placed; rows: Int32Array }) {
  const selected = useStore().selected.value;
  const all = useMemo(() => dots(x, y, () => true), [x, y]);
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path d={all} />
      {selected.size > 0 && <path class="lit" d={dots(x, y, (i) => selected.has(rows[i] ?? 0))} />}
    </svg>
  );
}

const steps: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function Pairs({ columns, rows }: { columns: Placed[]; rows: Int32Array }) {
  const store = useStore();
  const size = columns.length;
  const [focused, setFocused] = useState(1);
  const [isTabled, setTabled] = useState(false);

  function step(event: KeyboardEvent & { currentTarget: HTMLElement }, i: number, j: number) {
    const [down, across] = steps[event.key] ?? [];
    if (down === undefined || across === undefined) return;
    event.preventDefault();
    const far = i + down === j + across ? 2 : 1;
    const [row, column] = [i + far * down, j + far * across];
    if (Math.min(row, column) < 0 || Math.max(row, column) >= size) return;
    const next = event.currentTarget.parentElement?.children[row * size + column];
    if (next instanceof HTMLElement) next.focus();
  }

  function fit(y: Placed, x: Placed) {
    store.change({ formula: `${y.written} ~ ${x.written}` });
    store.show({ view: "fit" });
  }

  return (
    <>
      <div class="pairs" style={{ "--size": size }} data-dense={rows.length > 200 ? "" : undefined}>
        {columns.flatMap((y, i) =>
          columns.map((x, j) =>
            i === j ? (
              <div class="own">
                <b class="name" title={y.name}>
                  {y.name}
                </b>
                <Sparkline counts={y.histogram.counts} />
                <small class="name">{y.span}</small>
              </div>
            ) : (
              <button
                type="button"
                aria-label={`Fit ${y.name} against ${x.name}`}
                title={`Fit ${y.written} ~ ${x.written}`}
                tabIndex={i * size + j === focused ? 0 : -1}
                onFocus={() => setFocused(i * size + j)}
                onKeyDown={(event) => step(event, i, j)}
                onClick={() => fit(y, x)}
              >
                <Pair x={x} y={y} rows={rows} />
              </button>
            ),
          ),
        )}
      </div>
      <p class="no-report">
        <button type="button" class="small" onClick={() => setTabled(true)}>
          Summary and table
        </button>
      </p>
      {isTabled && <MatrixDialog columns={columns} rows={rows} onClose={() => setTabled(false)} />}
    </>
  );
}

export function ScatterplotMatrix(props: PaneProps) {
  const { overview, request } = props;
  const { columns, names, chooser } = useChosenColumns(props, columnsAtFirst, mostColumns);
  const { value, error } = useAnswer(
    names.length > 1 ? request : undefined,
    async (ask) => {
      const points = await ask.table.points({ columns: names, most: mostPoints });
      const drawn = points.columns.flatMap((values, j) => {
        const column = columns?.find(({ name }) => name === names[j]);
        return column ? [placed(column, values)] : [];
      });
      return { rows: points.row, columns: drawn };
    },
    [JSON.stringify(names)],
  );
  if (!columns) return null;
  if (columns.length < 2) return <TooFewNumbers subject="A scatterplot needs" />;
  return (
    <div class="pane">
      {chooser}
      {error && <p class="message problem">{error.message}</p>}
      {names.length < 2 && <p class="empty">Choose two columns or more.</p>}
      {value && names.length > 1 && (
        <>
          <p class="hint">
            Choose a plot to fit it: the name in its row is the response, and the name in its column
            the predictor.
            {value.rows.length < overview.usedCount &&
              ` ${formatCount(value.rows.length)} evenly spaced rows are drawn; a fit uses all ${counted(overview.usedCount, "row")}.`}
          </p>
          <Pairs key={value.columns.length} {...value} />
        </>
      )}
    </div>
  );
}
