// The core's parallel arrays of predictions, as an object for each new row.
import type { Result } from "./core.js";

/** Everything is null for a row with a missing value. */
export type Prediction = Result<"fitMoments">["prediction"];

const orNull = (value = Number.NaN) => (Number.isNaN(value) ? null : value);

export function predictionTable(columns: Result<"predict">): Prediction[] {
  const { rowCount, row, bands, extrapolation, extrapolations, link, linkStdError } = columns;
  const table: Prediction[] = [];
  for (let next = 0; table.length < rowCount; ) {
    const i = row[next] === table.length + 1 ? next++ : row.length;
    table.push({
      estimate: orNull(bands.estimate[i]),
      stdError: orNull(bands.stdError[i]),
      confLow: orNull(bands.confLow[i]),
      confHigh: orNull(bands.confHigh[i]),
      predLow: orNull(bands.predLow[i]),
      predHigh: orNull(bands.predHigh[i]),
      leverage: orNull(bands.leverage[i]),
      extrapolation: extrapolations[extrapolation[i] ?? extrapolations.length] ?? null,
      link: orNull(link[i]),
      linkStdError: orNull(linkStdError[i]),
    });
  }
  return table;
}
