// Shapes in the cube as path data on the sheet.
import { cross, pairs, range, sort } from "d3-array";
import type { Point } from "./box";
import { path } from "./cage-edge";
import type { Place, Places } from "./description";
import { type Projection, project } from "./projection";

export const placeAt = ({ x, y, z }: Places, index: number): Place => ({
  x: x[index] ?? NaN,
  y: y[index] ?? NaN,
  z: z[index] ?? NaN,
});

export const listed = (places: Places) =>
  range(places.x.length).map((index) => placeAt(places, index));

export const onSheet = (view: Projection, { x, y, z }: Place) => project(view, x, y, z);

const isKnown = ({ x, y, z }: Place) => Number.isFinite(x + y + z);

export const between = (from: Place, to: Place, share: number): Place => ({
  x: from.x + share * (to.x - from.x),
  y: from.y + share * (to.y - from.y),
  z: from.z + share * (to.z - from.z),
});

/** What lies between the floor and the ceiling of a closed shape, or of a segment and its return. */
export function clipped(corners: Place[]): Place[] {
  if (!corners.every(isKnown)) return [];
  if (corners.every(({ y }) => Math.abs(y) <= 1)) return corners;
  return [1, -1].reduce((shape, side) => {
    const beyond = ({ y }: Place) => side * y - 1.001;
    return shape.flatMap((from, index) => {
      const to = shape[(index + 1) % shape.length] ?? from;
      const kept = beyond(from) <= 0 ? [from] : [];
      const crosses = beyond(from) <= 0 !== beyond(to) <= 0;
      return crosses
        ? [...kept, between(from, to, beyond(from) / (beyond(from) - beyond(to)))]
        : kept;
    });
  }, corners);
}

const through = (view: Projection, places: Place[]) =>
  places.length > 0 ? path(...places.map((place) => onSheet(view, place))) : "";

export const facetPath = (view: Projection, corners: Place[]) =>
  through(view, clipped(corners)).replace(/.$/, "$&Z");

/** Pieces that join are one stroke, so that dashes run on. */
export function strokePath(view: Projection, places: Place[]): string {
  const runs: Place[][] = [];
  for (const ends of pairs(places)) {
    const piece = clipped(ends).slice(0, 2);
    const run = runs.at(-1);
    if (run && piece[0] && run.at(-1) === piece[0]) run.push(...piece.slice(1));
    else if (piece.length > 0) runs.push(piece);
  }
  return runs.map((run) => through(view, run)).join("");
}

/** Positive where the viewer sees the top of a surface's cell. */
export function facing(view: Projection, corners: Place[]): number {
  const seen = corners.map((corner) => onSheet(view, corner));
  return pairs([...seen, ...seen.slice(0, 1)]).reduce(
    (area, [one, next]) => area + next.x * one.y - one.x * next.y,
    0,
  );
}

export const cornerOf = ({ x, y, z }: Places, i: number, j: number): Place => ({
  x: x[i] ?? NaN,
  y: y[i + j * x.length] ?? NaN,
  z: z[j] ?? NaN,
});

/** The four corners of each cell of a surface, the farthest cell first. */
export function cellsOf(view: Projection, surface: Places): Place[][] {
  const cells = cross(range(surface.x.length - 1), range(surface.z.length - 1), (i, j) => [
    cornerOf(surface, i, j),
    cornerOf(surface, i + 1, j),
    cornerOf(surface, i + 1, j + 1),
    cornerOf(surface, i, j + 1),
  ]);
  return sort(cells, ([near]) => -(near ? near.x * view.x.depth + near.z * view.z.depth : 0));
}

/** A flat list of x, y, z with two ends for each piece, as `surfaceMesh` gives. */
export function piecesPath(view: Projection, ends: number[]): string {
  const at = (index: number) => {
    const [x = NaN, y = NaN, z = NaN] = ends.slice(index, index + 3);
    return { x, y, z };
  };
  return range(0, ends.length, 6)
    .map((index) => strokePath(view, [at(index), at(index + 3)]))
    .join("");
}

/** An arrow's head, and where its shaft stops. A short arrow has a small head. */
export function arrowHead(tail: Point, tip: Point, size: number) {
  const length = Math.hypot(tip.x - tail.x, tip.y - tail.y);
  const share = Math.min(size / length, 0.6);
  const back = { x: (tail.x - tip.x) * share, y: (tail.y - tip.y) * share };
  const barb = (side: number) => ({
    x: tip.x + back.x - side * back.y,
    y: tip.y + back.y + side * back.x,
  });
  return { head: `${path(barb(0.36), tip, barb(-0.36))}Z`, neck: barb(0) };
}

/** The three outer corners of a right angle's square. None where an arm is too short for it. */
export function squareAt(at: Place, towards: readonly Place[], side = 0.09): Place[] {
  const [one, other] = towards.map((to) => {
    const length = Math.hypot(to.x - at.x, to.y - at.y, to.z - at.z);
    return length > side ? between(at, to, side / length) : undefined;
  });
  return one && other ? [one, between(at, between(one, other, 0.5), 2), other] : [];
}
