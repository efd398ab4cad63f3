import { useEffect, useMemo } from "preact/hooks";
import { adjustmentOf, adjustmentsFor } from "../../document/predicting";
import type { Ask } from "../../engine/client";
import type { ResultCell } from "../../export/results";
import { counted, formatCount, formatPercent } from "../../text/numbers";
import { adjustmentWords, extrapolationWords, type Limits } from "../../text/prediction";
import { Choose } from "../controls";
import { LinkedFigure } from "../linking";
import { Hideable } from "../presenting/hiding";
import { ResultTable } from "../result-table";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";
import { centresOf, onOwnScale, type PredictPanelProps, responseOf, usePredicting } from "./basics";
import { IntervalKey, ValueCaveat } from "./interval-key";
import { mostRowsDrawn, rowsPlot } from "./prediction-plots";

export function ManyRows(props: PredictPanelProps) {
  const { basics, request, rows } = props;
  const store = useStore();
  const { units } = store.document.value;
  const [predicting, change] = usePredicting();
  const { inputs, offers, structure } = basics;
  const choices = adjustmentsFor(offers);
  const adjust = adjustmentOf(predicting.adjust, offers);
  async function predicted(ask: Ask) {
    const { table } = await ask.model.predict({ rows, adjust });
    return { table, own: await onOwnScale(ask, table), columns: predicting.columns };
  }
  const { value, error } = useAnswer(request, predicted, [rows, adjust]);
  const response = responseOf(basics);
  const plot = useMemo(() => value && rowsPlot(value.table, response, { units }), [value, units]);
  useEffect(() => {
    if (value)
      store.announce(`The table has predictions for ${counted(value.table.length, "row")}.`);
  }, [value]);
  if (error) {
    return (
      <p class="message problem" role="alert">
        {error.message}
      </p>
    );
  }
  if (!value || !plot) return null;

  const { table, own } = value;
  const level = `${adjust === "none" ? "" : "joint "}${formatPercent(structure.level, 6)}`;
  const [hasBands, hasValues] = [offers.includes("bands"), offers.includes("valueIntervals")];
  const headingsOf = (first: string, of = "") => [
    first,
    ...(hasBands ? [[`${level} CI${of}`, "Confidence interval"] as const] : []),
    ...(hasValues ? [[`${level} PI${of}`, "Prediction interval, for one new case"] as const] : []),
  ];
  const cellsOf = (limits: Limits): ResultCell[] => [
    limits.estimate,
    ...(hasBands ? [{ low: limits.confLow, high: limits.confHigh }] : []),
    ...(hasValues ? [{ low: limits.predLow, high: limits.predHigh }] : []),
  ];
  const given = value.columns.filter(({ column }) => inputs.some(({ name }) => name === column));
  const warns = store.shows("verdicts");
  const outside = table.filter(({ extrapolation }) => extrapolation && extrapolation !== "none");
  const incomplete = table.filter(({ estimate }) => estimate === null).length;
  const givenCell = (column: string, text: string, i: number): ResultCell => {
    const cell = rows[column]?.[i];
    return typeof cell === "number" ? { value: cell, text } : text;
  };
  return (
    <div class="many-rows">
      {hasBands && (
        <div class="buttons">
          <Choose
            label="Intervals"
            value={adjust}
            choices={choices.map((choice) => [choice, adjustmentWords[choice][0]])}
            onChange={(choice) => change({ adjust: choice })}
          />
          <p class="hint">{adjustmentWords[adjust][1]}</p>
        </div>
      )}
      {warns && outside.length > 0 && (
        <p class="message caution">
          <b>Extrapolation</b> in {formatCount(outside.length)} of {counted(table.length, "row")}.
          “Outside a range” has a value beyond those that were fitted. “Outside the cloud” has each
          value within its range, in a combination unlike any fitted row’s.
        </p>
      )}
      {incomplete > 0 && (
        <p class="message">There is no prediction for {counted(incomplete, "incomplete row")}.</p>
      )}
      <figure>
        <div class="predict-plot">
          <LinkedFigure plot={plot} />
        </div>
        <figcaption class="chips">
          <IntervalKey basics={basics} />
          {table.length > mostRowsDrawn && (
            <span class="hint">The first {mostRowsDrawn} rows.</span>
          )}
        </figcaption>
      </figure>
      <ResultTable
        title="Predictions"
        mostRows={200}
        headings={[
          "Row",
          ...given.map(({ column }) => column),
          ...headingsOf(`Predicted ${response}`),
          ...(own
            ? headingsOf(`${centresOf(props)[1]} of ${own.response}`, `, ${own.response}`)
            : []),
          ...(warns ? ["Extrapolation"] : []),
        ]}
        rows={table.map((row, i) => [
          { count: i + 1 },
          ...given.map(({ column, texts }) => givenCell(column, texts[i] ?? "", i)),
          ...cellsOf(row),
          ...(own ? cellsOf(own.table[i] as Limits) : []),
          ...(warns ? [extrapolationWords[row.extrapolation ?? "none"]] : []),
        ])}
      />
      <Hideable part="sentences">
        <ValueCaveat {...props} />
      </Hideable>
    </div>
  );
}
