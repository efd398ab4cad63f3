import { max, pairs, range } from "d3-array";
import { type Box, boxAround, keepWithin, overlap, type Point } from "./box";
import type { Caption, Sheet } from "./layout";
import { axisTitle } from "./lettering";

/** An edge of the cage that carries an axis. */
export interface Edge {
  ticks: { at: number; label: string }[];
  title: string;
  suffix: string;
  /** Where a coordinate from −1 to 1 lies on the sheet. */
  along(at: number): Point;
}

export function path(...points: Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(2)},${y.toFixed(2)}`).join("L")}`;
}

/** Sets ticks and title on the side away from `centre`, and adds the ticks' boxes to `taken`. */
export function letterEdge(edge: Edge, centre: Point, taken: Box[], sheet: Sheet) {
  const { width, height, em, widthOf } = sheet;
  const [start, middle, end] = [edge.along(-1), edge.along(0), edge.along(1)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  // Seen end-on, an axis has nothing to show.
  if (length < 2 * em) return { rules: path(start, end), ticks: [], titles: [] };

  const normal = { x: (start.y - end.y) / length, y: (end.x - start.x) / length };
  const sense = Math.sign(normal.x * (middle.x - centre.x) + normal.y * (middle.y - centre.y));
  const outward = { x: sense * normal.x, y: sense * normal.y };
  const [sine, cosine] = [Math.abs(outward.x), Math.abs(outward.y)];
  const out = ({ x, y }: Point, distance: number) => ({
    x: x + outward.x * distance,
    y: y + outward.y * distance,
  });
  const inSheet = ({ x, y }: Point, across: number, down: number) => ({
    x: keepWithin(x, across + 2, width),
    y: keepWithin(y, down + 2, height),
  });

  // A label is centred under a level edge, and hangs more by its end the steeper the edge is.
  const lean = Math.max(-1, Math.min(1, outward.x * 2.2));
  const labels = edge.ticks.map(({ at, label }) => {
    const size = widthOf(label);
    const tip = out(edge.along(at), 0.6 * em);
    const spot = inSheet(
      { x: tip.x + (lean * size) / 2, y: tip.y + (outward.y * em) / 2 },
      size,
      em,
    );
    const caption: Caption = { ...spot, text: label, anchor: "middle" };
    const offset = (spot.x - middle.x) * outward.x + (spot.y - middle.y) * outward.y;
    const box = boxAround(spot, size + 0.5 * em, 1.2 * em);
    return { caption, box, reach: offset + (sine * size + cosine * em) / 2 };
  });
  const shown = (
    range(1, labels.length + 1)
      .map((stride) => labels.filter((_, index) => index % stride === 0))
      .find((some) => pairs(some).every(([one, next]) => !overlap(one.box, next.box))) ?? []
  ).filter(({ box }) => !taken.some((other) => overlap(box, other)));
  taken.push(...shown.map(({ box }) => box));

  const place = out(middle, (max(labels, ({ reach }) => reach) ?? 0) + 0.9 * em);
  // A title is cut rather than pushed back over the ticks to stay on the sheet.
  const fitting = Math.min(
    (2 * Math.min(place.x, width - place.x) - em * sine) / Math.max(cosine, 0.01),
    (2 * Math.min(place.y, height - place.y) - em * cosine) / Math.max(sine, 0.01),
  );
  const room = Math.max(Math.min(length + em, fitting), 4.5 * em);
  const text = axisTitle(edge.title, edge.suffix, room, sheet);
  const size = widthOf(text);
  const title: Caption = {
    ...inSheet(place, size * cosine + em * sine, size * sine + em * cosine),
    text,
    anchor: "middle",
    angle: cosine < 1e-6 ? 90 : (Math.atan(outward.x / outward.y) * 180) / Math.PI,
  };
  const marks = edge.ticks.map(({ at }) => path(edge.along(at), out(edge.along(at), 0.3 * em)));
  return {
    rules: path(start, end) + marks.join(""),
    ticks: shown.map(({ caption }) => caption),
    titles: [title],
  };
}
