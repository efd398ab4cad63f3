import { max, pairs, range } from "d3-array";
import { type Box, boxAround, keepWithin, overlap, type Point } from "./box";
import type { Cube } from "./cube";
import type { Camera, SurfacePlot } from "./description";
import type { Caption, Sheet } from "./layout";
import { axisTitle, shorten } from "./lettering";
import { type Projection, project, projectionOf } from "./projection";
import { position } from "./scale";
import { fittingTicks } from "./ticks";

/** The box around a surface plot: its floor and two back walls, and an axis on three outer edges. */
export interface Cage {
  view: Projection;
  /** Path data. */
  walls: string;
  grid: string;
  axes: string;
  ticks: Caption[];
  titles: Caption[];
}

interface Edge {
  ticks: { at: number; label: string }[];
  title: string;
  suffix: string;
  /** Where a coordinate from −1 to 1 lies on the sheet. */
  along(at: number): Point;
}

export function layOutCage(plot: SurfacePlot, cube: Cube, camera: Camera, sheet: Sheet): Cage {
  const { width, height, em, widthOf } = sheet;
  const wanted = Math.max(3, Math.min(6, Math.min(width, height) / (7 * em)));
  const axis = (name: "x" | "y" | "z") => {
    const scale = cube.scales[name];
    const { ticks, suffix } = fittingTicks(plot[name], scale.domain, wanted, () => true);
    const placed = ticks.map(({ value, label }) => ({
      at: position(scale, value),
      label: shorten(label, 7 * em, sheet),
    }));
    const widest = max(placed, ({ label }) => widthOf(label)) ?? 0;
    return { ticks: placed, suffix, title: plot[name].title, widest };
  };
  const [x, y, z] = [axis("x"), axis("y"), axis("z")];
  const floorLabels = Math.max(x.widest, z.widest);
  const view = projectionOf(camera, {
    left: Math.max(y.widest, floorLabels * 0.6) + 2.6 * em,
    right: width - floorLabels - 0.8 * em,
    top: 0.7 * em,
    bottom: height - 2.2 * em - floorLabels * 0.25,
  });

  const at = (x: number, y: number, z: number) => project(view, x, y, z);
  const side = (value: number) => (value > 0 ? 1 : -1);
  const [backX, backZ] = [side(view.x.depth), side(view.z.depth)];
  const [leftX, leftZ] =
    at(backX, 0, -backZ).x < at(-backX, 0, backZ).x ? [backX, -backZ] : [-backX, backZ];
  const edges: Edge[] = [
    { ...y, along: (value) => at(leftX, value, leftZ) },
    { ...x, along: (value) => at(value, -1, -backZ) },
    { ...z, along: (value) => at(-backX, -1, value) },
  ];
  const taken: Box[] = [];
  const lettered = edges.map((edge) => letterEdge(edge, view.centre, taken, sheet));

  return {
    view,
    walls: [
      path(at(-1, -1, -1), at(1, -1, -1), at(1, -1, 1), at(-1, -1, 1)),
      path(at(backX, -1, -1), at(backX, 1, -1), at(backX, 1, 1), at(backX, -1, 1)),
      path(at(-1, -1, backZ), at(-1, 1, backZ), at(1, 1, backZ), at(1, -1, backZ)),
      "",
    ].join("Z"),
    grid: [
      ...x.ticks.map(({ at: x }) => path(at(x, -1, -backZ), at(x, -1, backZ), at(x, 1, backZ))),
      ...z.ticks.map(({ at: z }) => path(at(-backX, -1, z), at(backX, -1, z), at(backX, 1, z))),
      ...y.ticks.map(({ at: y }) =>
        path(at(-backX, y, backZ), at(backX, y, backZ), at(backX, y, -backZ)),
      ),
    ].join(""),
    axes: lettered.map(({ rules }) => rules).join(""),
    ticks: lettered.flatMap(({ ticks }) => ticks),
    titles: lettered.flatMap(({ titles }) => titles),
  };
}

function path(...points: Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(2)},${y.toFixed(2)}`).join("L")}`;
}

/** Sets ticks and title on the side away from `centre`, and adds the ticks' boxes to `taken`. */
function letterEdge(edge: Edge, centre: Point, taken: Box[], sheet: Sheet) {
  const { width, height, em, widthOf } = sheet;
  const [start, middle, end] = [edge.along(-1), edge.along(0), edge.along(1)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  // Seen end-on, an axis has nothing to show.
  if (length < 2 * em) return { rules: path(start, end), ticks: [], titles: [] };

  const normal = { x: (start.y - end.y) / length, y: (end.x - start.x) / length };
  const sense = Math.sign(normal.x * (middle.x - centre.x) + normal.y * (middle.y - centre.y));
  const out = (from: Point, distance: number) => ({
    x: from.x + sense * normal.x * distance,
    y: from.y + sense * normal.y * distance,
  });
  const inSheet = ({ x, y }: Point, across: number, down: number) => ({
    x: keepWithin(x, across + 2, width),
    y: keepWithin(y, down + 2, height),
  });

  const lean = { x: Math.min(1, Math.abs(normal.x) * 2.2), y: Math.abs(normal.y) };
  const labels = edge.ticks.map(({ at, label }) => {
    const size = widthOf(label);
    const tip = out(edge.along(at), 0.6 * em);
    const x = tip.x + (Math.sign(sense * normal.x) * lean.x * size) / 2;
    const spot = inSheet({ x, y: tip.y + (sense * normal.y * em) / 2 }, size, em);
    const caption: Caption = { ...spot, text: label, anchor: "middle" };
    return { caption, box: boxAround(spot, size + 0.4 * em, 1.05 * em), size };
  });
  const shown = (
    range(1, labels.length + 1)
      .map((stride) => labels.filter((_, index) => index % stride === 0))
      .find((some) => pairs(some).every(([one, next]) => !overlap(one.box, next.box))) ?? []
  ).filter(({ box }) => !taken.some((other) => overlap(box, other)));
  taken.push(...shown.map(({ box }) => box));

  const widest = max(labels, ({ size }) => size) ?? 0;
  const depth = (Math.abs(normal.x) * widest * (1 + lean.x)) / 2 + lean.y * em;
  const text = axisTitle(edge.title, edge.suffix, Math.max(length + em, 5 * em), sheet);
  const slant =
    Math.abs(end.x - start.x) < 1e-6 ? 90 : (Math.atan(normal.x / normal.y) * 180) / Math.PI;
  const [cosine, sine] = [Math.abs(normal.y), Math.abs(normal.x)];
  const size = widthOf(text);
  const spot = inSheet(
    out(middle, depth + 1.5 * em),
    size * cosine + em * sine,
    size * sine + em * cosine,
  );
  const title: Caption = { ...spot, text, anchor: "middle", angle: slant };
  const marks = edge.ticks.map(({ at }) => path(edge.along(at), out(edge.along(at), 0.3 * em)));
  return {
    rules: path(start, end) + marks.join(""),
    ticks: shown.map(({ caption }) => caption),
    titles: [title],
  };
}
