// From a place on the sheet back to values that a person might have typed.
import { type Box, nearestIn, type Point } from "./box";
import { position, type Scale } from "./scale";

/** As much of a `Layout` as it takes to place something. */
export type Room = Record<"x" | "y", { scale: Scale }> & { frame: Box };

export function valueAt({ domain: [low, high], range: [start, end], log }: Scale, at: number) {
  const share = (at - start) / (end - start);
  return log ? low * (high / low) ** share : low + share * (high - low);
}

/** The nearest multiple of `step`, with no trailing binary noise. */
export const roundTo = (value: number, step: number): number =>
  Number((Math.round(value / step) * step).toPrecision(15));

/** The greatest power of ten that is no more than `size`. */
export const decadeBelow = (size: number): number => Number(`1e${Math.floor(Math.log10(size))}`);

/** The value at a position, with no more digits than a pixel can tell apart. */
export function roundValueAt(scale: Scale, at: number, step?: number): number {
  const pixel = Math.abs(valueAt(scale, at + 1) - valueAt(scale, at));
  return roundTo(valueAt(scale, at), step ?? decadeBelow(pixel));
}

export const placeOf = (layout: Room, { x, y }: Point): Point =>
  nearestIn(layout.frame, { x: position(layout.x.scale, x), y: position(layout.y.scale, y) });

const arrows: Record<string, [number, number]> = {
  ArrowRight: [1, 0],
  ArrowLeft: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Which way an arrow key points: across and up, each −1, 0 or 1. */
export const arrowOf = (event: KeyboardEvent): [number, number] | undefined =>
  event.altKey || event.ctrlKey || event.metaKey ? undefined : arrows[event.key];

/** `count` steps along an axis. Unless it is given, a step is a round hundredth of the axis, or so. */
export function stepped(scale: Scale, value: number, count: number, step?: number): number {
  if (count === 0) return value;
  const [low, high] = scale.domain;
  const hundredth = (scale.log ? value * Math.log(high / low) : high - low) / 100;
  const decade = decadeBelow(hundredth);
  const size = step ?? decade * ([5, 2].find((digit) => digit * decade <= hundredth) ?? 1);
  const next = roundTo(value + count * size, step ?? decade);
  if (next > high && count > 0) return Math.max(value, roundTo(high - size / 2, size));
  if (next < low && count < 0) return Math.min(value, roundTo(low + size / 2, size));
  return next;
}
