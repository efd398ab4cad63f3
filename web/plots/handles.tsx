// Things to take hold of in a figure, by mouse, touch or keyboard: <Figure …><Handles … /></Figure>.
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { nearestIn, type Point } from "./box";
import { groupColour } from "./groups";
import { shortest } from "./numerals";
import { arrowOf, placeOf, type Room, roundValueAt, stepped } from "./placing";
import { type Stage, StageContext } from "./stage";

/** Its place, and every place that it reports, is in the units of the axes. */
export interface Handle extends Point {
  /** Its accessible name, which also tells it from the figure's other handles. */
  label: string;
  /** The default is "both". */
  moves?: "x" | "y" | "both";
  /** A "ring" grips a line or shape, and a "dot" is a point of data. The default is "ring". */
  look?: "ring" | "dot";
  group?: number;
  /** Any CSS colour, in place of the group's. */
  colour?: string;
  /** Values are multiples of these. By default they are as fine as a pixel. */
  step?: Partial<Point>;
  /** Its value in words. The default names the axes that it moves along. */
  valueText?: string;
  onMove(to: Point): void;
  /** At the release of the pointer or key, if it moved. */
  onEnd?(at: Point): void;
  /** At Escape. By default it moves back to where it was, and ends there. */
  onCancel?(): void;
}

export function Handles({ handles }: { handles: readonly Handle[] }) {
  const stage = useContext(StageContext);
  if (!stage) return null;
  return (
    <>
      {handles
        .filter(({ x, y }) => Number.isFinite(x + y))
        .map((handle) => (
          <Grip key={handle.label} handle={handle} stage={stage} />
        ))}
    </>
  );
}

interface Grab {
  from: Point;
  at: Point;
  /** From the pointer to the handle's place on the sheet. A key has none. */
  offset?: Point;
}

interface GripProps {
  handle: Handle;
  stage: { layout: Room; plot: Pick<Stage["plot"], "x" | "y">; setGrabbed?: Stage["setGrabbed"] };
  /** For a layout that is not the sheet's: its place on the sheet, and the way from there back. */
  track?: { place: Point; onto(at: Point): Point };
}

export function Grip({ handle, stage, track }: GripProps) {
  const { layout, plot } = stage;
  const { moves = "both", step } = handle;
  const grab = useRef<Grab>();
  const place = track?.place ?? placeOf(layout, handle);

  function begin(offset?: Point): Grab {
    const from = { x: handle.x, y: handle.y };
    grab.current = { from, at: from, offset };
    stage.setGrabbed?.(true);
    return grab.current;
  }

  function move(held: Grab, { x, y }: Point) {
    const to = { x: moves === "y" ? held.from.x : x, y: moves === "x" ? held.from.y : y };
    if (to.x === held.at.x && to.y === held.at.y) return;
    held.at = to;
    handle.onMove(to);
  }

  function end(isCancelled = false) {
    const held = grab.current;
    if (!held) return;
    grab.current = undefined;
    stage.setGrabbed?.(false);
    if (held.at === held.from) return;
    if (!isCancelled) handle.onEnd?.(held.at);
    else if (handle.onCancel) handle.onCancel();
    else {
      handle.onMove(held.from);
      handle.onEnd?.(held.from);
    }
  }

  function moveOnSheet(held: Grab, at: Point) {
    const { x, y } = nearestIn(layout.frame, track?.onto(at) ?? at);
    move(held, {
      x: roundValueAt(layout.x.scale, x, step?.x),
      y: roundValueAt(layout.y.scale, y, step?.y),
    });
  }

  // For a pointer that cannot drag: a click lifts it, and the next click in the figure sets it down.
  const element = useRef<HTMLDivElement>(null);
  const [isLifted, setLifted] = useState(false);
  const isStill = useRef(false);
  useEffect(() => {
    const figure = element.current?.closest(".plot");
    if (!isLifted || !figure) return;
    function setDown(event: MouseEvent) {
      const [target] = event.composedPath() as Element[];
      if (target === element.current) return;
      setLifted(false);
      if (!figure?.contains(target ?? null) || target?.closest(".plot-handle, button")) return;
      event.stopPropagation();
      const { left, top } = figure.getBoundingClientRect();
      moveOnSheet(begin(), { x: event.clientX - left, y: event.clientY - top });
      end();
    }
    addEventListener("click", setDown, true);
    return () => removeEventListener("click", setDown, true);
  });

  // A handle that is removed while held gets no release.
  const latestEnd = useRef(end);
  latestEnd.current = end;
  useEffect(() => () => latestEnd.current(), []);

  const sides = moves === "both" ? (["x", "y"] as const) : [moves];
  const main = moves === "x" ? "x" : "y";
  const inWords = (side: "x" | "y") =>
    `${plot[side].name ?? plot[side].title} ${shortest(Number(handle[side].toPrecision(6)))}`;
  return (
    <div
      ref={element}
      class="plot-handle"
      data-lifted={isLifted ? "" : undefined}
      data-look={handle.look ?? "ring"}
      data-moves={moves}
      style={{
        translate: `${place.x}px ${place.y}px`,
        color: handle.colour ?? groupColour(handle.group),
      }}
      role="slider"
      tabIndex={0}
      aria-label={handle.label}
      aria-orientation={main === "x" ? "horizontal" : "vertical"}
      aria-valuenow={handle[main]}
      aria-valuemin={Math.min(handle[main], layout[main].scale.domain[0])}
      aria-valuemax={Math.max(handle[main], layout[main].scale.domain[1])}
      aria-valuetext={handle.valueText ?? sides.map(inWords).join(", ")}
      onPointerDown={(event) => {
        event.stopPropagation();
        if (event.button !== 0 || !event.isPrimary) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        begin({ x: place.x - event.clientX, y: place.y - event.clientY });
      }}
      onPointerMove={(event) => {
        event.stopPropagation();
        const held = grab.current;
        if (!held?.offset || !event.isPrimary) return;
        moveOnSheet(held, { x: event.clientX + held.offset.x, y: event.clientY + held.offset.y });
      }}
      onPointerUp={() => {
        isStill.current = grab.current?.at === grab.current?.from;
        end();
      }}
      onClick={() => setLifted(isStill.current && !isLifted)}
      onPointerCancel={() => end(true)}
      onBlur={() => end()}
      onKeyDown={(event) => {
        const arrow = arrowOf(event);
        setLifted(false);
        if (event.key === "Escape" && grab.current) end(true);
        else if (arrow) {
          const held = grab.current ?? begin();
          const size = event.shiftKey ? 10 : 1;
          // A handle with one way to go takes all four arrows, as a slider does.
          const [across, up] = moves === "both" ? arrow : Array(2).fill(arrow[0] + arrow[1]);
          move(held, {
            x: stepped(layout.x.scale, held.at.x, size * across, step?.x),
            y: stepped(layout.y.scale, held.at.y, size * up, step?.y),
          });
        } else {
          // Enter, Home and the like are not for the figure below.
          if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
          return;
        }
        event.preventDefault();
        event.stopPropagation();
      }}
      onKeyUp={(event) => {
        if (event.key.startsWith("Arrow") && !grab.current?.offset) end();
      }}
    />
  );
}
