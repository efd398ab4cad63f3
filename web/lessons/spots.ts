import type { IntervalsLayer, Numbers } from "../plots/description";

/** Marks that are not rows of the fit, such as means. */
export const spots = (x: Numbers, y: Numbers, group?: number): IntervalsLayer => ({
  mark: "intervals",
  x,
  y,
  low: [],
  high: [],
  group,
});
