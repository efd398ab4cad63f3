// Where a guess is evaluated, to be drawn: first at its handles, and then along its line or plane.
import { cross, range, sum } from "d3-array";
import type { EffectPicture } from "../../engine/report";
import type { Numbers } from "../../plots/description";
import type { Target } from "./guesses";

/** `x` is along the plot, and `z` is the depth or the group. */
export interface Spot {
  x: number;
  z: number;
}

export type Places = { handles: Spot[]; drawn: Spot[] } & (
  | { kind: "line"; picture: EffectPicture }
  | { kind: "plane"; grid: Record<"x" | "z", number[]> }
  /** With no predictor. */
  | { kind: "level" }
  /** With too many predictors to draw, the response is set against the prediction. */
  | { kind: "predictions" }
);

/** With more coefficients than this, a guess is typed and not dragged. */
const mostHandles = 12;

const at = (values: Numbers, share: number) =>
  values[Math.round(share * (values.length - 1))] ?? NaN;

function linePlaces(picture: EffectPicture, { structure: { columns } }: Target): Places {
  const { curves } = picture.effect;
  const drawn = curves.flatMap(({ x }, z) => Array.from(x, (value) => ({ x: value, z })));
  if (picture.predictor.shape === "levels") return { kind: "line", picture, drawn, handles: drawn };
  const shared = sum(
    columns,
    (parts) => +parts.every(({ subject }) => subject !== picture.by?.name),
  );
  const count = Math.max(shared, Math.ceil(columns.length / curves.length));
  // From the right, so that a lone handle is far from the origin.
  const shares = range(count).map((i) => 0.9 - (0.8 * i) / Math.max(1, count - 1));
  const handles = curves.flatMap(({ x }, z) =>
    x.length > 0 ? shares.map((share) => ({ x: at(x, share), z })) : [],
  );
  return { kind: "line", picture, drawn, handles };
}

/** Corners, and then the middles of the edges and of the whole, as a curved surface needs them. */
const planeHandles = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
  [0.5, 0],
  [0, 0.5],
  [0.5, 0.5],
  [1, 0.5],
  [0.5, 1],
] as const;

function planePlaces(whole: Record<"x" | "z", Numbers>): Places {
  const coarse = (values: Numbers) => range(11).map((i) => at(values, i / 10));
  const grid = { x: coarse(whole.x), z: coarse(whole.z) };
  return {
    kind: "plane",
    grid,
    drawn: cross(grid.z, grid.x, (z, x) => ({ x, z })),
    handles: planeHandles.map(([x, z]) => ({ x: at(grid.x, x), z: at(grid.z, z) })),
  };
}

export function placesOf(target: Target): Places {
  const { surface, effects, effectCount, structure } = target;
  const [picture] = effects;
  if (structure.predictors.length === 0) {
    return { kind: "level", handles: [{ x: 0, z: 0 }], drawn: [] };
  }
  const isWhole = picture && effectCount === 1 && picture.effect.held.length === 0;
  const places = surface ? planePlaces(surface.grid) : isWhole && linePlaces(picture, target);
  if (!places) return { kind: "predictions", handles: [], drawn: [] };
  return structure.columns.length > mostHandles ? { ...places, handles: [] } : places;
}

/** For each of the model's predictors, its value at each place. */
export function columnsOf(places: Places, { structure }: Target): number[][] {
  if (places.kind === "predictions") return [];
  const all = [...places.handles, ...places.drawn];
  const along = places.kind === "line" ? places.picture.predictor : structure.predictors[0];
  return structure.predictors.map(({ name }) =>
    all.map(({ x, z }) => (name === along?.name ? x : z)),
  );
}

/** Whether the plot's colours are taken, by the levels of a category. */
export const hasGroups = (places: Places): boolean =>
  places.kind === "line" && places.picture.by !== undefined;
