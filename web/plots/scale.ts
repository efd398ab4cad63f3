import type { Axis, Numbers } from "./description";
import { doubles, type Interval } from "./domain";

/** From data to position. Plain arithmetic, since a million values go through it at a time. */
export interface Scale {
  domain: Interval;
  range: Interval;
  log: boolean;
}

export function scaleOf(axis: Axis, domain: Interval, range: Interval): Scale {
  return { domain, range, log: axis.scale === "log" };
}

export function position({ domain: [low, high], range: [start, end], log }: Scale, value: number) {
  const share = log ? Math.log(value / low) / Math.log(high / low) : (value - low) / (high - low);
  return start + share * (end - start);
}

/** Values on their way through a scale, so that a million need not be stored a second time. */
export interface Track {
  values: Float64Array;
  /** A value lies at start + stretch × (value − origin), so that 1.7e12 + 1 keeps its place. */
  start: number;
  stretch: number;
  origin: number;
}

export function trackOf(
  { domain: [low, high], range: [start, end], log }: Scale,
  given: Numbers,
): Track {
  const values = doubles(given);
  return log
    ? {
        values: values.map((value) => Math.log(value / low)),
        start,
        stretch: (end - start) / Math.log(high / low),
        origin: 0,
      }
    : { values, start, stretch: (end - start) / (high - low), origin: low };
}

export const placeOn = ({ values, start, stretch, origin }: Track, index: number): number =>
  start + stretch * (Number(values[index]) - origin);

export function placesOn({ values, start, stretch, origin }: Track): Float32Array {
  const places = new Float32Array(values.length);
  // In loops over every row, `Number(…)` is quicker in V8 than `… ?? NaN`.
  for (let index = 0; index < places.length; index++) {
    places[index] = start + stretch * (Number(values[index]) - origin);
  }
  return places;
}

export const positions = (scale: Scale, values: Numbers): Float32Array =>
  placesOn(trackOf(scale, values));
