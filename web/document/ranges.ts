// The schemas of numbers that settings are made of.
import * as v from "valibot";

/** Each once. */
export const ascending = (rows: Iterable<number>): number[] =>
  [...new Set(rows)].sort((a, b) => a - b);

export const finite = v.pipe(v.number(), v.finite());

export const between = (least: number, most: number) =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));

export const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const wholeFrom = (least: number) => v.pipe(v.number(), v.integer(), v.minValue(least));

/** They are searched by halves, and a link that was written by hand may have them in any order. */
export const rowNumbers = v.pipe(
  v.array(wholeFrom(1)),
  v.transform((rows) => ascending(rows)),
);
