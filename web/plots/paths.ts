import { range } from "d3-array";
import { contains, type Point } from "./box";
import type { BandLayer, LineLayer, Numbers, RuleLayer } from "./description";
import type { Layout } from "./layout";
import { position, positions, type Scale } from "./scale";

export function linePath({ x, y }: Pick<LineLayer, "x" | "y">, layout: Layout): string {
  return runs(x, [y], layout)
    .map(([line = []]) => `M${line.join("L")}`)
    .join("");
}

export function bandPath({ x, low, high }: BandLayer, layout: Layout): string {
  return runs(x, [low, high], layout)
    .map(([lower = [], upper = []]) => `M${[...lower, ...upper.reverse()].join("L")}Z`)
    .join("");
}

/** Sampled, because a rule bends on a log scale. */
export function rulePath({ intercept, slope = 0 }: RuleLayer, layout: Layout): string {
  const { domain, log } = layout.x.scale;
  const [low, high] = domain;
  const steps = log || layout.y.scale.log ? 100 : 1;
  const x = range(steps + 1).map((step) =>
    log ? low * (high / low) ** (step / steps) : low + ((high - low) * step) / steps,
  );
  return linePath({ x, y: x.map((value) => intercept + slope * value) }, layout);
}

/** The last point of a line that is within the frame. */
export function lineEnd({ x, y }: LineLayer, layout: Layout): Point | undefined {
  for (let index = x.length - 1; index >= 0; index--) {
    const end = {
      x: position(layout.x.scale, x[index] ?? NaN),
      y: position(layout.y.scale, y[index] ?? NaN),
    };
    if (contains(layout.frame, end.x, end.y)) return end;
  }
  return undefined;
}

/** Points along a line, some sixty in all, for labels to keep away from. */
export function lineTrace({ x, y }: LineLayer, layout: Layout): Point[] {
  const steps = 60;
  return range(steps + 1).map((step) => {
    const place = (step / steps) * (x.length - 1);
    const along = (scale: Scale, values: Numbers) => {
      const before = position(scale, values[Math.floor(place)] ?? NaN);
      return before + (place % 1) * (position(scale, values[Math.ceil(place)] ?? NaN) - before);
    };
    return { x: along(layout.x.scale, x), y: along(layout.y.scale, y) };
  });
}

/** Unbroken stretches of each curve, as "x,y", without the steps that are too small to see. */
function runs(x: Numbers, curves: Numbers[], layout: Layout): string[][][] {
  const across = positions(layout.x.scale, x);
  const heights = curves.map((curve) => positions(layout.y.scale, curve));
  const [first = across, last = first] = heights;
  const found: string[][][] = [];
  let kept = -1;
  const drawn = (at: number) =>
    Number.isFinite((across[at] ?? NaN) + (first[at] ?? NaN) + (last[at] ?? NaN));
  const moved = (column: Float32Array, at: number) =>
    Math.abs((column[at] ?? 0) - (column[kept] ?? 0)) > 0.5;
  /** Whether it lies on a short straight way from the last that was kept to the next. */
  const isOnTheWay = (at: number) => {
    const from = (column: Float32Array, to: number) => Number(column[to]) - Number(column[kept]);
    const [gone, whole] = [from(across, at), from(across, at + 1)];
    const strays = (column: Float32Array) =>
      Math.abs(from(column, at) - (from(column, at + 1) * gone) / whole) > 0.03;
    return gone > 0 && gone < whole && whole < 12 && !strays(first) && !strays(last);
  };
  const isSlight = (at: number) => !moved(across, at) && !moved(first, at) && !moved(last, at);
  for (let at = 0; at < across.length; at++) {
    if (!drawn(at)) {
      kept = -1;
      continue;
    }
    if (kept < 0) found.push(heights.map(() => []));
    else if (drawn(at + 1) && (isOnTheWay(at) || isSlight(at))) continue;
    kept = at;
    found.at(-1)?.forEach((run, curve) => {
      run.push(`${across[at]?.toFixed(2)},${heights[curve]?.[at]?.toFixed(2)}`);
    });
  }
  return found;
}
