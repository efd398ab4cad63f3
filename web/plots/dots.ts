import { sum } from "d3-array";
import { type Box, contains } from "./box";
import type { Plot } from "./description";
import type { Layout } from "./layout";
import { positions } from "./scale";

/** Rows as they lie on the sheet. A dot that is not shown has NaN for `x`. */
export interface Dots {
  x: Float32Array;
  y: Float32Array;
  rows: Int32Array;
  groups?: Int32Array;
  /** The far end of each residual segment, which is upright in two and in three dimensions. */
  fitted?: Float32Array;
}

/** All the plot's points, in the order of its layers. */
export function placeDots(plot: Plot, layout: Layout): Dots {
  const layers = plot.layers.filter((layer) => layer.mark === "points");
  const count = sum(layers, (layer) => layer.rows.length);
  const dots: Dots = {
    x: new Float32Array(count),
    y: new Float32Array(count),
    rows: new Int32Array(count),
    groups: layers.some((layer) => layer.groups) ? new Int32Array(count) : undefined,
    fitted: layers.some((layer) => layer.fitted) ? new Float32Array(count).fill(NaN) : undefined,
  };
  let start = 0;
  for (const { x, y, rows, groups, fitted } of layers) {
    const part = (all: Float32Array) => all.subarray(start) as Float32Array<ArrayBuffer>;
    positions(layout.x.scale, x, part(dots.x));
    positions(layout.y.scale, y, part(dots.y));
    if (fitted && dots.fitted) positions(layout.y.scale, fitted, part(dots.fitted));
    if (groups) dots.groups?.set(groups, start);
    dots.rows.set(rows, start);
    start += rows.length;
  }
  hideOutside(dots, layout.frame);
  return dots;
}

function hideOutside({ x, y }: Dots, frame: Box) {
  for (let index = 0; index < x.length; index++) {
    if (!contains(frame, x[index] ?? NaN, y[index] ?? NaN)) x[index] = NaN;
  }
}

export function dotsOfRows(dots: Dots, rows: ReadonlySet<number>): Dots {
  const kept: number[] = [];
  for (let index = 0; index < dots.rows.length; index++) {
    if (rows.has(dots.rows[index] ?? -1)) kept.push(index);
  }
  const pick = <Column extends Float32Array | Int32Array>(column: Column) => {
    const picked = column.slice(0, kept.length) as Column;
    for (let at = 0; at < kept.length; at++) picked[at] = column[kept[at] ?? 0] ?? NaN;
    return picked;
  };
  return {
    x: pick(dots.x),
    y: pick(dots.y),
    rows: pick(dots.rows),
    groups: dots.groups && pick(dots.groups),
    fitted: dots.fitted && pick(dots.fitted),
  };
}

/** One row's dot, unless it is not shown. */
export function dotOfRow({ x, y, rows, groups, fitted }: Dots, row: number) {
  const index = rows.indexOf(row);
  const dot = { x: x[index] ?? NaN, y: y[index] ?? NaN };
  if (Number.isNaN(dot.x)) return undefined;
  return { ...dot, group: groups?.[index] ?? 0, fitted: fitted?.[index] ?? NaN };
}

export interface DotStyle {
  radius: number;
  opacity: number;
  /** 0 when residual segments are so many that they would only be a smear. */
  segmentOpacity: number;
}

/** Dots shrink and fade as they crowd `area` square pixels, so that ties read as darker. */
export function dotStyle(count: number, area: number, em: number): DotStyle {
  const roomy = Math.min(0.3 * em, 1.2 + Math.sqrt(area) / 110);
  const crowding = Math.max(1, count / Math.max(35, area / 3500));
  return {
    radius: Math.max(0.6, roomy * crowding ** -0.13 * Math.min(1, (20_000 / count) ** 0.2)),
    opacity: Math.max(0.3, 0.78 * crowding ** -0.3),
    segmentOpacity: count > 2000 ? 0 : 0.6 * crowding ** -0.5,
  };
}
