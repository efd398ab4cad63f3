import { least } from "d3-array";
import { type Box, boxAround, contains, nearestIn, overlap, type Point } from "./box";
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

export interface Surroundings {
  bounds: Box;
  /** How far a label keeps from what it names. */
  clearance: number;
  taken?: readonly Box[];
  /** What it costs to cover a box; a place further off costs 2 more. */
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

  return labels.flatMap((label) => {
    const text = shorten(
      label.text,
      Math.min(12 * em, (bounds.right - bounds.left) * 0.6),
      lettering,
    );
    const width = widthOf(text) + 2;
    const places = [clearance, clearance + height].flatMap((distance) =>
      directions.map(([across, down]) => {
        const reach = across && down ? distance * 0.7 : distance;
        const x = label.x + across * (reach + width / 2);
        const y = label.y + down * (reach + height / 2);
        return { text, x, y, box: boxAround({ x, y }, width, height), far: distance > clearance };
      }),
    );
    const doubtful = (box: Box) =>
      labels.some(
        (other) => other !== label && distanceTo(box, other) < distanceTo(box, label) + 2,
      );
    const best = least(
      places.filter(({ box }) => free(box)),
      ({ box, far }) => cost(box) + (far ? 2 : 0) + (doubtful(box) ? 3 : 0),
    );
    if (!best) return [];
    const { far, ...placed } = best;
    blocked.push(placed.box);
    return [{ ...placed, leader: far || doubtful(placed.box) ? label : undefined }];
  });
}

function distanceTo(box: Box, point: Point): number {
  const { x, y } = nearestIn(box, point);
  return Math.hypot(x - point.x, y - point.y);
}
