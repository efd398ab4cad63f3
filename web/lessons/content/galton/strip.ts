import type { AreaLayer } from "../../../plots/description";
import { corners } from "../../../plots/shapes";

/** An upright band of the plot. */
export const strip = (from: number, to: number, [low, high]: readonly [number, number]) =>
  ({ mark: "area", role: "wash", group: 1, ...corners(from, to, low, high) }) satisfies AreaLayer;
