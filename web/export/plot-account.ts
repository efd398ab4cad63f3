// What a plot shows at a glance, in sentences: where its marks lie, and which way its lines go.
import { greatestIndex, leastIndex, range } from "d3-array";
import { courseOf } from "../plots/course";
import type {
  Axis,
  Layer,
  LineLayer,
  Numbers,
  Places,
  Plot,
  SurfacePlot,
} from "../plots/description";
import { extent } from "../plots/domain";
import { counted, formatApart, listed } from "../text/numbers";
import { cellOn, nameOf } from "./plot-tables";
import { textOf } from "./results";

const digits = 3;
const mostLayersTold = 8;

/** `gap` is how far it is from another value that it must be told from. */
function said(axis: Axis, value: number | undefined, gap = 0): string {
  const cell = cellOn(axis, value);
  return typeof cell === "number" ? formatApart(cell, gap, digits) : textOf(cell, digits);
}

const between = (axis: Axis, from = 0, to = 0) =>
  `from ${said(axis, from, to - from)} to ${said(axis, to, to - from)}`;

const spanOf = (axis: Axis, values: Numbers, title = axis.title) =>
  axis.scale === "category"
    ? `${title} has ${counted(axis.levels?.length ?? 0, "level")}`
    : `${title} runs ${between(axis, ...extent([values]))}`;

const highestOf = (values: Numbers) =>
  greatestIndex(values as ArrayLike<number> & Iterable<number>) ?? 0;
const lowestOf = (values: Numbers) =>
  leastIndex(values as ArrayLike<number> & Iterable<number>) ?? 0;

function extremes(axis: Axis, heights: Numbers, rows: Int32Array): string[] {
  const [low, high] = [lowestOf(heights), highestOf(heights)];
  // Among zeros and ones, or levels, no one row is the highest.
  const isAlone = (at: number) => Array.prototype.lastIndexOf.call(heights, heights[at]) === at;
  return axis.scale !== "category" && low !== high && isAlone(low) && isAlone(high)
    ? [`Row ${rows[high]} is the highest, and row ${rows[low]} the lowest.`]
    : [];
}

/** A path that doubles back, or is in pieces, has no one course. */
function lineAccount({ x, y, legend }: Plot, layer: LineLayer, hasNumbers: boolean): string[] {
  const drawn = range(layer.x.length).filter((i) =>
    Number.isFinite(Number(layer.x[i]) + Number(layer.y[i])),
  );
  const [first, last] = [drawn[0] ?? 0, drawn.at(-1) ?? 0];
  const isCurve =
    drawn.length > 1 &&
    drawn.every((at, k) => k === 0 || Number(layer.x[at]) > Number(layer.x[at - 1]));
  if (!isCurve || x.scale === "category" || /guide|trace|hit|miss/.test(layer.role ?? ""))
    return [];
  const course = courseOf(layer.y);
  const name = nameOf(layer, legend);
  const opening = `The ${name[0]?.toLowerCase()}${name.slice(1)} ${course}`;
  if (!hasNumbers) return [`${opening}.`];
  if (course === "is level") return [`${opening}, at ${said(y, layer.y[first])}.`];
  return /^\w+$/.test(course)
    ? [`${opening} ${between(y, layer.y[first], layer.y[last])}.`]
    : [`${opening}. Its height runs ${between(y, ...extent([layer.y]))}.`];
}

function layerAccount(plot: Plot, layer: Layer): string[] {
  const { x, y } = plot;
  switch (layer.mark) {
    case "points": {
      const heights = layer.unspread ?? layer.y;
      if (heights.length < 2) return [];
      return [
        `Across, ${spanOf(x, layer.x)}. Upwards, ${spanOf(y, heights, layer.adjusted)}.`,
        ...extremes(y, heights, layer.rows),
      ];
    }
    case "bars": {
      const top = highestOf(layer.height);
      const [from = 0, to = 0] = [layer.from[top], layer.to[top]];
      const isSpan = x.scale !== "category" && !x.ticks;
      const place = isSpan ? between(x, from, to) : `at ${said(x, (from + to) / 2)}`;
      return layer.height.length > 1
        ? [
            `The highest of ${counted(layer.height.length, "bar")} is ${place}, and reaches ${said(y, layer.height[top])}.`,
          ]
        : [];
    }
    case "intervals": {
      const [along, values, by, places] = layer.flat
        ? [x, layer.x, y, layer.y]
        : [y, layer.y, x, layer.x];
      const at = (i: number) => `${said(along, values[i])} at ${said(by, places[i])}`;
      return values.length > 1
        ? [
            `${nameOf(layer, plot.legend)}: the estimates run from ${at(lowestOf(values))} to ${at(highestOf(values))}.`,
          ]
        : [];
    }
    case "marker":
      return [
        `An upright line${layer.label ? `, “${layer.label}”,` : ""} is at ${said(x, layer.x)}.`,
      ];
    default:
      return [];
  }
}

function solidAccount({ x, y, z, points, surface }: SurfacePlot, hasNumbers: boolean): string[] {
  function courses({ x: across, y: heights, z: deep }: Places) {
    const [width, depth] = [across.length, deep.length];
    const alongX = range(width).map((i) => Number(heights[i + (depth >> 1) * width]));
    const alongZ = range(depth).map((j) => Number(heights[(width >> 1) + j * width]));
    return `Through its middle, the surface ${courseOf(alongX)} along ${x.title}, and ${courseOf(alongZ)} along ${z.title}.`;
  }
  return [
    ...(points && hasNumbers && points.y.length > 1
      ? [
          `On the floor, ${spanOf(x, points.x)}, and ${spanOf(z, points.z)}. Upwards, ${spanOf(y, points.y)}.`,
          ...extremes(y, points.y, points.rows),
        ]
      : []),
    ...(surface ? [courses(surface)] : []),
  ];
}

/** It goes on from the plot's `summary`. `notable` are the rows that are named beside their dots. */
export function accountOf(
  plot: Plot | SurfacePlot,
  { hasNumbers = true, notable = [] as readonly string[] } = {},
): string[] {
  if ("z" in plot) return solidAccount(plot, hasNumbers);
  const told = plot.layers
    .map((layer) => {
      if (layer.mark === "line") return lineAccount(plot, layer, hasNumbers);
      return hasNumbers ? layerAccount(plot, layer) : [];
    })
    .filter((sentences) => sentences.length > 0);
  return [
    ...new Set(told.slice(0, mostLayersTold).flat()),
    ...(told.length > mostLayersTold ? ["The tables have the rest."] : []),
    ...(notable.length > 0 ? [`Named beside their dots: ${listed(notable)}.`] : []),
  ];
}
