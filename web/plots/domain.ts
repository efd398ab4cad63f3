import type { Axis, Layer, Numbers, Plot } from "./description";

export type Interval = readonly [number, number];

const padding = 0.045;

/** The limits of an axis that shows all of `columns`, with a little air at each end. */
export function fitDomain(axis: Axis, columns: readonly Numbers[]): Interval {
  if (axis.domain && axis.domain[0] < axis.domain[1]) return axis.domain;
  if (axis.scale === "category") return [-0.5, Math.max(axis.levels?.length ?? 0, 1) - 0.5];
  const log = axis.scale === "log";
  const [low, high] = extent([...columns, axis.include ?? []], log ? 0 : -Infinity);
  if (low > high) return log ? [1, 10] : [0, 1];
  // Values that differ only by rounding error count as equal.
  if (high - low <= Math.abs(high) * 1e-14) {
    if (log) return [low / 2, high * 2];
    const counted = axis.scale === "date" || (Number.isInteger(low) && Math.abs(low) < 1e4);
    const reach = counted ? 1.25 : Math.abs(low) / 8;
    return [low - reach, high + reach];
  }
  const air = log ? (high / low) ** padding : (high - low) * padding;
  return log ? [low / air, high * air] : [low - air, high + air];
}

export interface Domains {
  x: Interval;
  y: Interval;
}

export function plotDomains({ x, y, layers }: Plot): Domains {
  const reaches = layers.map(reach);
  const across = reaches.flatMap((layer) => layer.x);
  const upright = reaches.flatMap((layer) => layer.y);
  const [low, high] = fitDomain(y, upright);
  const standing =
    !y.domain &&
    layers.some((layer) => layer.mark === "bars") &&
    extent(upright)[0] === 0 &&
    y.scale !== "log";
  return { x: fitDomain(x, across), y: [standing ? 0 : low, high] };
}

function reach(layer: Layer): { x: Numbers[]; y: Numbers[] } {
  switch (layer.mark) {
    case "points":
      return { x: [layer.x], y: [layer.y, layer.fitted ?? []] };
    case "line":
      return layer.role === "guide" ? { x: [], y: [] } : { x: [layer.x], y: [layer.y] };
    case "band":
      return { x: [layer.x], y: [layer.low, layer.high] };
    case "intervals":
      return layer.flat
        ? { x: [layer.x, layer.low, layer.high], y: [layer.y] }
        : { x: [layer.x], y: [layer.y, layer.low, layer.high] };
    case "area":
      return { x: [layer.x], y: [layer.y] };
    case "marker":
      return { x: [[layer.x]], y: [] };
    case "bars":
      return { x: [layer.from, layer.to], y: [layer.height, [0]] };
    case "tiles":
      return { x: layer.tiles.map(({ x }) => x), y: layer.tiles.map(({ y }) => y) };
    case "misses":
    case "rule":
      return { x: [], y: [] };
  }
}

/** A loop that has met several kinds of array is several times slower on all of them. */
export const doubles = (values: Numbers): Float64Array =>
  values instanceof Float64Array ? values : new Float64Array(values);

/** Columns are never changed, and one is often in several plots. */
const extents = new WeakMap<Numbers, { floor: number; interval: Interval }>();
const fewestRemembered = 5000;

function extentOfOne(values: Float64Array, floor: number): Interval {
  let low = Infinity;
  let high = -Infinity;
  for (let index = 0; index < values.length; index++) {
    const value = Number(values[index]);
    if (value < low && value > floor) low = value;
    if (value > high && value < Infinity) high = value;
  }
  return [low, high];
}

/** The least value above `floor`, and the greatest finite one. */
export function extent(columns: readonly Numbers[], floor = -Infinity): Interval {
  let [low, high] = [Infinity, -Infinity];
  for (const column of columns) {
    const known = extents.get(column);
    const interval = known?.floor === floor ? known.interval : extentOfOne(doubles(column), floor);
    if (column.length > fewestRemembered) extents.set(column, { floor, interval });
    [low, high] = [Math.min(low, interval[0]), Math.max(high, interval[1])];
  }
  return [low, high];
}
