import { type Box, boxAround, contains, overlap, type Point } from "./box";
import { type Lettering, shorten } from "./lettering";

export interface Label extends Point {
  text: string;
}

export interface PlacedLabel extends Label {
  box: Box;
  /** What the label names, when it sits too far away for that to be plain. */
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
  /** What it costs to cover a box; the cheapest of the near places wins. */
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
    for (const distance of [clearance, clearance + height]) {
      const [best] = directions
        .map(([across, down]) => {
          const reach = across && down ? distance * 0.7 : distance;
          const x = label.x + across * (reach + width / 2);
          const y = label.y + down * (reach + height / 2);
          return { x, y, box: boxAround({ x, y }, width, height) };
        })
        .filter(({ box }) => free(box))
        .map((place) => ({ ...place, price: cost(place.box) }))
        .sort((one, other) => one.price - other.price);
      if (!best) continue;
      blocked.push(best.box);
      const leader = distance > clearance ? { x: label.x, y: label.y } : undefined;
      return [{ text, x: best.x, y: best.y, box: best.box, leader }];
    }
    return [];
  });
}
