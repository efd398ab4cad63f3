// A forecast as a fan, a sentence and a table.
import { useMemo } from "preact/hooks";
import { unitOf } from "../../document/document";
import { formatApart, formatInterval, formatPercent, listed, withUnit } from "../../text/numbers";
import { Choose } from "../controls";
import { LinkedFigure } from "../linking";
import { Hideable } from "../presenting/hiding";
import { ResultTable } from "../result-table";
import { useStore } from "../store";
import { Words } from "../words";
import { type Fan, type Series, seriesPlot } from "./series-plots";

export interface Shown {
  series: Series;
  response: string;
  fan?: Fan;
}

const horizons = [1, 5, 10, 12, 24, 50, 100].map((steps) => [steps, String(steps)] as const);

export function StepsChoice() {
  const store = useStore();
  return (
    <Choose
      label="Steps ahead"
      value={store.document.value.forecastSteps}
      choices={horizons}
      onChange={(forecastSteps) => store.show({ forecastSteps })}
    />
  );
}

export function SeriesFigure({ series, response, fan }: Shown) {
  const unit = unitOf(useStore().document.value, response);
  const plot = useMemo(() => {
    const drawn = seriesPlot(series, response, fan);
    return { ...drawn, y: { title: unit ? `${response} (${unit})` : response, name: response } };
  }, [series, response, fan, unit]);
  const levels = fan?.levels
    .slice()
    .sort()
    .map((level) => formatPercent(level, 6));
  return (
    <figure class="series-figure">
      <div class="frame">
        <LinkedFigure plot={plot} />
      </div>
      <Hideable part="fit">
        <figcaption class="hint">
          {levels
            ? `The line through the points predicts each from those before it. The fan holds a future value ${listed(levels)} of the time.`
            : "The line is the regression alone. Runs on one side of it are the correlated errors."}
        </figcaption>
      </Hideable>
    </figure>
  );
}

export function ForecastNumbers({ series, response, fan }: Required<Shown>) {
  const document = useStore().document.value;
  const { digits } = document;
  const { table, held, levels } = fan;
  const last = table.at(-1);
  if (!last) return null;
  const clock = series.timeColumn ?? "step";
  const level = formatPercent(levels[0] ?? 0, 6);
  const sentence = [
    `At ${clock} ${last.when}, ${response} is forecast to be `,
    {
      figure: withUnit(
        formatApart(last.estimate, last.stdError, digits),
        unitOf(document, response),
      ),
    },
    ` (${level} interval `,
    { figure: formatInterval(last.predLow, last.predHigh, digits) },
    ")",
    held.length > 0
      ? `, if ${listed(held)} ${held.length > 1 ? "keep their last values" : "keeps its last value"}.`
      : ".",
  ];
  return (
    <div class="forecast-numbers">
      <Hideable part="sentences">
        <p class="meaning">
          <Words sentence={sentence} /> The interval takes the estimates as known, so it is somewhat
          too narrow.
        </p>
      </Hideable>
      <ResultTable
        title="Forecast"
        class="forecast"
        headings={[
          clock,
          "Forecast",
          ["SE", "The standard deviation of the future value about its forecast"],
          `${level} interval`,
        ]}
        rows={table.map(({ when, estimate, stdError, predLow, predHigh }) => [
          when,
          { estimate, stdError },
          stdError,
          { low: predLow, high: predHigh },
        ])}
      />
    </div>
  );
}
