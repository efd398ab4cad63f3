// The Predict view for a series: the new rows are its next steps.
import { useEffect } from "preact/hooks";
import { asData, type NewRows, textAt } from "../../document/new-rows";
import type { Ask } from "../../engine/client";
import { daysOf } from "../../engine/days";
import { listed } from "../../text/numbers";
import { type Basics, type PredictPanelProps, usePredicting } from "../predict/basics";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";
import { ForecastNumbers, SeriesFigure, StepsChoice } from "./forecast";
import { fanOf } from "./series-plots";

/** Each predictor that counts the time, with its next value, and whether the rows keep in step. */
async function clocksOf({ model }: Ask, { inputs }: Basics, rows: NewRows) {
  const steps = Object.values(rows)[0]?.length ?? 1;
  const own = await model.forecast({ steps, hold: true }).catch(() => undefined);
  return inputs.flatMap((input) => {
    const values = own?.continued.find(({ name }) => name === input.name)?.values;
    if (!values) return [];
    const given = (rows[input.name] ?? []).map((cell) =>
      cell instanceof Date ? daysOf(cell) : Number(cell),
    );
    const next = values[0] as number;
    const slack = Math.min(Math.abs(next - input.max), Math.abs(next - input.min)) / 2;
    const isInStep = values.every((value, h) => Math.abs(value - Number(given[h])) < slack);
    return { column: input.name, text: textAt(input, next), isInStep };
  });
}

export function ForecastPanel({ basics, request, rows }: PredictPanelProps) {
  const { forecastSteps: steps } = useStore().document.value;
  const [predicting, change] = usePredicting();
  const hasInputs = basics.inputs.length > 0;
  const { value, error } = useAnswer(
    request,
    async (ask) => ({
      series: await ask.model.errorSeries(),
      clocks: await clocksOf(ask, basics, rows),
      response: basics.structure.response.text,
      fan: await fanOf(ask, hasInputs ? { rows: asData(rows) } : { steps }),
    }),
    [rows, steps],
  );
  // The view starts each field at a typical value, and no future time is one.
  const unset = (value?.clocks ?? [])
    .filter((clock) => !predicting.values.some(({ column }) => column === clock.column))
    .map(({ column, text }) => ({ column, text }));
  const isStarting = !predicting.many && unset.length > 0;
  useEffect(() => {
    if (isStarting) change({ values: [...predicting.values, ...unset] });
  }, [isStarting]);
  if (error) {
    return (
      <p class="message problem" role="alert">
        {error.message}
      </p>
    );
  }
  if (!value || isStarting) return null;
  const astray = value.clocks.filter(({ isInStep }) => !isInStep);
  return (
    <section class="series-panel" aria-label="Forecast from new rows">
      <div class="series-top">
        <h2>Forecast</h2>
        {hasInputs ? (
          <p class="hint">
            {predicting.many
              ? "The new rows are taken as the next steps of the series, in their order."
              : "The new row is taken as the next step of the series. Give many rows to go further."}
          </p>
        ) : (
          <StepsChoice />
        )}
      </div>
      {astray.length > 0 && (
        <p class="message caution">
          The series goes on in even steps from{" "}
          {listed(astray.map(({ column, text }) => `${column} = ${text}`))}, and the new rows do
          not. The forecast mixes their values with the errors of the next steps.
        </p>
      )}
      <SeriesFigure {...value} />
      <ForecastNumbers {...value} />
    </section>
  );
}
