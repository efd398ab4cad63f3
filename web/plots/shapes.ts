// Layers that many plots are made of.
import type { IntervalsLayer, Numbers } from "./description";

/** Marks that are not rows of the data, such as means. */
export const spots = (x: Numbers, y: Numbers, group?: number): IntervalsLayer => ({
  mark: "intervals",
  x,
  y,
  low: [],
  high: [],
  group,
});

/** A rectangle, for an "area". */
export const corners = (left: number, right: number, low: number, high: number) => ({
  x: [left, right, right, left],
  y: [low, low, high, high],
});
