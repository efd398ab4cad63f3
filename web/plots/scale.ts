import type { Axis, Numbers } from "./description";
import type { Interval } from "./domain";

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

/** Subtracts in doubles before narrowing, so that 1.7e12 + 1 keeps its place. */
export function positions(scale: Scale, values: Numbers): Float32Array {
  const placed = new Float32Array(values.length);
  const [low, high] = scale.domain;
  const [start, end] = scale.range;
  if (scale.log) {
    for (let index = 0; index < placed.length; index++)
      placed[index] = position(scale, values[index] ?? NaN);
    return placed;
  }
  // In loops over every row, `Number(…)` is quicker in V8 than `… ?? NaN`.
  const stretch = (end - start) / (high - low);
  for (let index = 0; index < placed.length; index++) {
    placed[index] = start + stretch * (Number(values[index]) - low);
  }
  return placed;
}
