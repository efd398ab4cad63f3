// The schemas of numbers that settings are made of.
import * as v from "valibot";

export const finite = v.pipe(v.number(), v.finite());

export const between = (least: number, most: number) =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));

export const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const wholeFrom = (least: number) => v.pipe(v.number(), v.integer(), v.minValue(least));
