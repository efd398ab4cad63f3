// A series with its fit and forecast.
import type { Ask } from "../../engine/client";
import type { Result } from "../../engine/core";
import type { ForecastQuery } from "../../engine/time-series";
import type { Layer, Plot } from "../../plots/description";

export type Series = Result<"errorSeries">;

/** The fan's inner bands. The outer one has the model's own level. */
const innerLevels = [0.5, 0.8];

/** Before a forecast, this many rows at most are drawn, so that the fan has room. */
const rowsBeforeFan = (steps: number) => Math.max(200, 10 * steps);

export async function fanOf({ model }: Ask, query: ForecastQuery) {
  const { level } = await model.structure();
  const levels = [level, ...innerLevels.filter((inner) => inner < level)];
  const all = await Promise.all(levels.map((each) => model.forecast({ ...query, level: each })));
  return { ...(all[0] as Result<"forecast">), levels, bands: all.map(({ table }) => table) };
}

export type Fan = Awaited<ReturnType<typeof fanOf>>;

/** It opens from the last row. */
function fanLayers({ time, response }: Series, { table, bands }: Fan): Layer[] {
  const x = [time.at(-1) ?? 0, ...table.map((step) => step.time)] as number[];
  const from = (values: (number | null)[]) => [response.at(-1), ...values].map(Number);
  return [
    ...bands.map(
      (steps, k): Layer => ({
        mark: "band",
        role: k === 0 ? "prediction" : "confidence",
        x,
        low: from(steps.map(({ predLow }) => predLow)),
        high: from(steps.map(({ predHigh }) => predHigh)),
      }),
    ),
    { mark: "line", x, y: from(table.map(({ estimate }) => estimate)) },
  ];
}

export function seriesPlot(series: Series, yTitle: string, fan?: Fan): Plot {
  const first = fan ? -rowsBeforeFan(fan.table.length) : 0;
  const [x, y, fitted] = [series.time, series.response, series.fitted].map((values) =>
    values.subarray(first),
  ) as [Float64Array, Float64Array, Float64Array];
  const xTitle = series.timeColumn ?? "Place in the series";
  const withoutFit = `${yTitle} against ${xTitle.toLowerCase()}`;
  const line: Layer = { mark: "line", role: fan ? "smooth" : "fit", x, y: fitted };
  return {
    summary: `${withoutFit}, with ${fan ? "one-step predictions and a forecast" : "the fitted values"}.`,
    withoutFit: `${withoutFit}.`,
    x: { title: xTitle, scale: series.isDate ? "date" : "linear" },
    y: { title: yTitle },
    layers: [
      ...(fan ? fanLayers(series, fan) : []),
      { mark: "points", x, y, rows: series.row.subarray(first) },
      ...(x.length <= 20_000 ? [line] : []),
    ],
  };
}
