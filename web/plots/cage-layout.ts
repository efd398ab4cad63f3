import { max } from "d3-array";
import type { Box } from "./box";
import { type Edge, letterEdge, path } from "./cage-edge";
import type { Cube } from "./cube";
import type { Camera, SurfacePlot } from "./description";
import type { Caption, Sheet } from "./layout";
import { shorten } from "./lettering";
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
  const view = projectionOf(
    camera,
    {
      left: Math.max(y.widest, floorLabels * 0.6) + 2.6 * em,
      right: width - floorLabels - 0.8 * em,
      top: 0.7 * em,
      bottom: height - 2.8 * em - floorLabels * 0.2,
    },
    plot.cubic,
  );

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
