import { least } from "d3-array";
import { type Box, boxAround, contains, keepWithin, nearestIn, overlap, type Point } from "./box";
import { type Lettering, shorten } from "./lettering";

export interface Label extends Point {
  text: string;
}

export interface PlacedLabel extends Label {
  box: Box;
  /** What the label names, when it sits where that is not plain. */
  leader?: Point;
}

const directions = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
] as const;

/** The share of a plot after which further labels would bury the data. */
const mostCovered = 0.12;

export interface Surroundings {
  bounds: Box;
  /** How far a label keeps from what it names. */
  clearance: number;
  taken?: readonly Box[];
  /** What it costs to cover a box; each line further off costs 2 more. */
  cost?: (box: Box) => number;
}

/** Sets each label beside its point. Earlier ones choose first, and one with no room is left out. */
export function placeLabels(
  labels: readonly Label[],
  { bounds, clearance, taken = [], cost = () => 0 }: Surroundings,
  lettering: Lettering,
): PlacedLabel[] {
  const { em, widthOf } = lettering;
  const height = 1.2 * em;
  const blocked = [...taken, ...labels.map((label) => boxAround(label, clearance, clearance))];
  const free = (box: Box) =>
    contains(bounds, box.left, box.top) &&
    contains(bounds, box.right, box.bottom) &&
    !blocked.some((other) => overlap(box, other));

  let spare = mostCovered * (bounds.right - bounds.left) * (bounds.bottom - bounds.top);
  return labels.flatMap((label) => {
    const text = shorten(
      label.text,
      Math.min(12 * em, (bounds.right - bounds.left) * 0.6),
      lettering,
    );
    const width = widthOf(text) + 2;
    if (spare <= 0) return [];
    const places = [0, 1, 2].flatMap((ring) =>
      directions.map(([across, down]) => {
        const distance = clearance + ring * height;
        const reach = across && down ? distance * 0.7 : distance;
        const wish = label.x + across * (reach + width / 2) - bounds.left;
        // Above or below its point, a label may slide sideways to stay in bounds.
        const x =
          bounds.left + (down ? keepWithin(wish, width + 2, bounds.right - bounds.left) : wish);
        const y = label.y + down * (reach + height / 2);
        return { text, x, y, box: boxAround({ x, y }, width, height), ring };
      }),
    );
    const doubtful = (box: Box) =>
      labels.some(
        (other) => other !== label && distanceTo(box, other) < distanceTo(box, label) + 2,
      );
    const best = least(
      places.filter(({ box }) => free(box)),
      ({ box, ring }) => cost(box) + 2 * ring + (doubtful(box) ? 3 : 0),
    );
    if (!best) return [];
    const { ring, ...placed } = best;
    blocked.push(placed.box);
    spare -= width * height;
    return [{ ...placed, leader: ring > 0 || doubtful(placed.box) ? label : undefined }];
  });
}

function distanceTo(box: Box, point: Point): number {
  const { x, y } = nearestIn(box, point);
  return Math.hypot(x - point.x, y - point.y);
}
