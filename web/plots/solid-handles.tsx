// Handles in a 3D plot, each on a track along one axis:
// <SurfaceFigure …><SolidHandles … /></SurfaceFigure>. Hold the axes still with their `domain`.
import { useContext } from "preact/hooks";
import type { Point } from "./box";
import type { Place } from "./description";
import { Grip, type Handle } from "./handles";
import { project } from "./projection";
import { position } from "./scale";
import { SolidStageContext } from "./stage";

export interface SolidHandle
  extends Place,
    Pick<Handle, "label" | "look" | "group" | "colour" | "valueText" | "onCancel"> {
  /** The default is "y", the upright axis. */
  moves?: keyof Place;
  step?: number;
  onMove(to: Place): void;
  onEnd?(at: Place): void;
}

function SolidGrip({ handle }: { handle: SolidHandle }) {
  const stage = useContext(SolidStageContext);
  if (!stage) return null;
  const { plot, scales, view } = stage;
  const { moves = "y", x, y, z } = handle;
  const within = (side: keyof Place) =>
    Math.max(-1, Math.min(1, position(scales[side], handle[side])));
  const place = project(view, within("x"), within("y"), within("z"));

  // To the grip, the track is an upright axis of the same length. One seen end-on has some length too.
  const way = view[moves];
  const half = Math.max(20, Math.hypot(way.x, way.y));
  const axis = { scale: { ...scales[moves], range: [-half, half] as const } };
  const onto = (at: Point) => ({
    x: 0,
    y: half * within(moves) + ((at.x - place.x) * way.x + (at.y - place.y) * way.y) / half,
  });
  const inSpace = (at: Point) => ({ x, y, z, [moves]: at.y });
  return (
    <Grip
      handle={{
        ...handle,
        y: handle[moves],
        moves: "y",
        step: { y: handle.step },
        onMove: (to) => handle.onMove(inSpace(to)),
        onEnd: (at) => handle.onEnd?.(inSpace(at)),
      }}
      stage={{
        plot: { x: plot[moves], y: plot[moves] },
        layout: { x: axis, y: axis, frame: { left: 0, right: 0, top: -half, bottom: half } },
      }}
      track={{ place, onto }}
    />
  );
}

export function SolidHandles({ handles }: { handles: readonly SolidHandle[] }) {
  return (
    <>
      {handles
        .filter(({ x, y, z }) => Number.isFinite(x + y + z))
        .map((handle) => (
          <SolidGrip key={handle.label} handle={handle} />
        ))}
    </>
  );
}
