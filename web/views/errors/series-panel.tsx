// The Fit view's panel for errors that follow one another in time.
import { useMemo } from "preact/hooks";
import { asRefusal } from "../../engine/refusal";
import { correlogram } from "../../plots/correlogram";
import { whiteningSentence } from "../../text/errors";
import { LinkedFigure } from "../linking";
import type { PanelProps } from "../methods/panels";
import { Hideable } from "../presenting/hiding";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";
import { ForecastNumbers, SeriesFigure, type Shown, StepsChoice } from "./forecast";
import { Orders } from "./orders";
import { fanOf, type Series } from "./series-plots";

function Correlograms({ series }: { series: Series }) {
  const { digits } = useStore().document.value;
  const plots = useMemo(() => {
    const { before, after, bound } = series;
    const title = "Autocorrelation";
    return [
      correlogram(title, "Autocorrelation of the regression’s errors", before, bound, after),
      correlogram(title, "Autocorrelation that the model leaves", after, bound, before),
    ];
  }, [series]);
  return (
    <section class="correlograms" aria-label="Autocorrelation before and after">
      {plots.map((plot, i) => (
        <figure>
          <figcaption>
            <b>{i === 0 ? "Before" : "After"}</b>{" "}
            <span class="hint">
              {i === 0 ? "The regression’s errors." : "By chance, 1 bar in 20 passes the dashes."}
            </span>
          </figcaption>
          <div class="frame">
            <LinkedFigure plot={plot} compact />
          </div>
        </figure>
      ))}
      <Hideable part={["sentences", "numbers", "verdicts"]}>
        <p class="meaning">{whiteningSentence(series, digits)}</p>
      </Hideable>
    </section>
  );
}

export function SeriesPanel({ report, request }: PanelProps) {
  const { forecastSteps: steps } = useStore().document.value;
  const forecasts = report.offers.includes("forecast");
  const { value, request: asked } = useAnswer(
    request,
    async (ask): Promise<Shown & { problem?: string }> => {
      const series = await ask.model.errorSeries();
      const shown = { series, response: report.structure.response.text };
      if (!forecasts) return shown;
      // A predictor may be carried on to where the formula is not defined.
      return fanOf(ask, { steps, hold: true }).then(
        (fan) => ({ ...shown, fan }),
        (error) => ({ ...shown, problem: asRefusal(error).message }),
      );
    },
    [steps],
  );
  if (!value || !asked) return null;
  const { fan, problem } = value;
  return (
    <section class="series-panel" aria-label="The series in time">
      <div class="series-top">
        <h2>{forecasts ? "Forecast" : "In time order"}</h2>
        {forecasts && <StepsChoice />}
      </div>
      <SeriesFigure {...value} />
      {problem && <p class="message caution">{problem}</p>}
      <Hideable part="fit">
        {fan && <ForecastNumbers {...value} fan={fan} />}
        <Correlograms series={value.series} />
      </Hideable>
      <Hideable part="numbers">
        {forecasts && <Orders request={asked} rowCount={value.series.row.length} />}
      </Hideable>
    </section>
  );
}
