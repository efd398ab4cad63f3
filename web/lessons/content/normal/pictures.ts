import { range } from "d3-array";
import type {
  Camera,
  Layer,
  Numbers,
  Places,
  Plot,
  SolidMark,
  SurfacePlot,
} from "../../../plots/description";
import type { Pair } from "./pair";

export const domain = [-3.5, 3.5] as const;
export const view: Camera = { azimuth: 24, elevation: 26 };

/** The part of the hill before the slice, with the slice as its last edge. */
export function cutAway({ grid: { x, z, y }, slice, query }: Pair): Places {
  const kept = x.filter((a) => a < query.given - 1e-9);
  const row = (j: number) => y.subarray(j * x.length, j * x.length + kept.length);
  return {
    x: [...kept, query.given],
    z,
    y: range(z.length).flatMap((j) => [...row(j), slice[j] ?? NaN]),
  };
}

export const relief = (grid: Places): SolidMark => ({ mark: "surface", role: "relief", ...grid });

export const hillPlot = (summary: string, top: number, marks: SolidMark[]): SurfacePlot => ({
  summary: `The joint density of a and b as a hill. ${summary}`,
  x: { title: "a", domain },
  z: { title: "b", domain },
  y: { title: "Density", domain: [0, top] },
  vector: true,
  marks,
});

/** A curve over one variable, stood upright where the `held` axis is `at`. */
export function upright(
  along: Numbers,
  heights: Numbers,
  held: "x" | "z",
  at: number,
  group: number,
): SolidMark[] {
  const shown = range(along.length).filter((k) => Math.abs(Number(along[k])) <= domain[1] + 1e-9);
  const pick = (values: Numbers) => shown.map((k) => Number(values[k]));
  const places = (free: number[], y: number[]) => ({
    x: free,
    z: free,
    y,
    [held]: free.map(() => at),
  });
  const [free, y] = [pick(along), pick(heights)];
  return [
    { mark: "facet", group, ...places([free[0] ?? 0, ...free, free.at(-1) ?? 0], [0, ...y, 0]) },
    { mark: "line", group, ...places(free, y) },
  ];
}

export const contourPlot = ({ contours }: Pair, summary: string, layers: Layer[] = []): Plot => ({
  summary: `Contours of the joint density of a and b. ${summary}`,
  x: { title: "a", domain },
  y: { title: "b", domain },
  layers: [...contours.map(({ a, b }): Layer => ({ mark: "area", x: a, y: b })), ...layers],
});

export const sliceMarker = ({ query }: Pair): Layer => ({
  mark: "line",
  group: 1,
  x: [query.given, query.given],
  y: domain,
});

export const meansLine = ({ grid, conditionalMeans }: Pair): Layer => ({
  mark: "line",
  group: 2,
  x: grid.x,
  y: conditionalMeans,
  label: "mean of b",
});

export const filled = ({ x, density }: Pair["a"]): Layer => ({
  mark: "area",
  group: 1,
  x,
  y: density,
});
