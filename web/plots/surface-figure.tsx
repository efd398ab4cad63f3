import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Text } from "./axes";
import { layOutCage } from "./cage-layout";
import { cubeOf } from "./cube";
import type { Camera, SurfacePlot } from "./description";
import { dotStyle } from "./dots";
import { headingOf } from "./layout";
import { Highlight, Selection } from "./overlay";
import { defaultCamera, projectDots, turn } from "./projection";
import { SolidStageContext } from "./stage";
import { useMarks, useScene } from "./use-painters";
import { type Dragging, type Linking, usePointing } from "./use-pointing";
import { useSheet } from "./use-sheet";
import { manyPoints, useTurn } from "./use-turn";

export interface SurfaceFigureProps extends Linking {
  /** The scene is rebuilt when its axes differ, or its points or surface have new arrays. */
  plot: SurfacePlot;
  camera?: Camera;
  /** Called at the end of a turn, with whole degrees. */
  onCamera?: (camera: Camera) => void;
  /** Called when WebGL or three.js cannot be had. */
  onUnavailable?: () => void;
  /** Controls that lie over the plot, such as `SolidHandles`. */
  children?: ComponentChildren;
}

const degreesPerPixel = 0.45;
/** With more rows than this, the selection and highlight wait for the end of a turn. */
const mostFollowed = 50_000;

const keyTurns: Record<string, [azimuth: number, elevation: number]> = {
  ArrowLeft: [5, 0],
  ArrowRight: [-5, 0],
  ArrowUp: [0, -5],
  ArrowDown: [0, 5],
};

/** A 3D plot that fills its parent. Dragging and the arrow keys turn it; with Shift they pick. */
export function SurfaceFigure(props: SurfaceFigureProps) {
  const isHeavy = (props.plot.points?.rows.length ?? 0) > manyPoints;
  const plot = useTurn(props.plot, isHeavy);
  return plot ? <Drawn {...props} plot={plot} /> : null;
}

function Drawn(props: SurfaceFigureProps) {
  const { plot, highlighted, selected, onCamera, onSelect } = props;
  const element = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const sheet = useSheet(element);
  const scene = useScene(canvas, !plot.vector, props.onUnavailable);
  const Marks = useMarks(Boolean(plot.vector || plot.marks), props.onUnavailable);
  const { points, surface } = plot;
  // Marks can move in every frame, while the points stay as they were loaded.
  const cube = useMemo(
    () => cubeOf(plot),
    [
      JSON.stringify([plot.x, plot.y, plot.z]),
      ...[points?.x, points?.y, points?.z, points?.fitted, points?.rows],
      ...[surface?.x, surface?.y, surface?.z],
    ],
  );

  const [turned, setTurned] = useState<Camera>();
  const [turning, setTurning] = useState(false);
  useLayoutEffect(() => setTurned(undefined), [props.camera?.azimuth, props.camera?.elevation]);
  const camera = turn(turned ?? props.camera ?? defaultCamera(cube.surface), 0, 0);
  const { azimuth, elevation } = camera;

  const cage = useMemo(
    () => sheet && layOutCage(plot, cube, { azimuth, elevation }, sheet),
    [plot.title, plot.cubic, cube, azimuth, elevation, sheet],
  );
  useLayoutEffect(() => {
    if (cage && sheet) scene?.draw(cube, cage.view, sheet);
  }, [scene, cube, cage, sheet]);
  // Shown any sooner, the canvas would have the page wait for it.
  const [isReady, setReady] = useState(false);
  useLayoutEffect(() => {
    if (cage) scene?.complete().then(() => setReady(true));
  }, [scene, !cage]);
  const count = cube.points.rows.length;
  const followed = !turning || count <= mostFollowed;
  const dots = useMemo(
    () => (cage && followed ? projectDots(cage.view, cube.points) : undefined),
    [cage, cube, followed],
  );

  const marks = useMemo(
    () => Marks && cage && sheet && <Marks {...{ plot, cube, view: cage.view, sheet }} />,
    [Marks, plot, cube, cage, sheet],
  );

  function finishTurn(at: Camera) {
    const whole = { azimuth: Math.round(at.azimuth), elevation: Math.round(at.elevation) };
    setTurned(whole);
    setTurning(false);
    onCamera?.(whole);
  }

  function turnTo(next: Camera) {
    setTurned(next);
    setTurning(true);
  }

  const { brush, handlers, clear } = usePointing(dots, props, (event): Dragging | undefined => {
    if (event.shiftKey && onSelect) return undefined;
    let latest = camera;
    return {
      move(across, down) {
        latest = turn(camera, -across * degreesPerPixel, down * degreesPerPixel);
        turnTo(latest);
      },
      end: () => finishTurn(latest),
    };
  });

  const behaviour = {
    role: "application",
    "aria-roledescription": "3D plot",
    "aria-label": plot.summary,
    tabIndex: 0,
    ...handlers,
    onKeyDown(event: Parameters<typeof handlers.onKeyDown>[0]) {
      const step = keyTurns[event.key];
      if (!step || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) {
        handlers.onKeyDown(event);
        return;
      }
      event.preventDefault();
      clear();
      turnTo(turn(camera, ...step));
    },
    onKeyUp() {
      if (turning) finishTurn(camera);
    },
    onBlur() {
      clear();
      if (turning) finishTurn(camera);
    },
  } as const;

  return (
    <div
      ref={element}
      class="plot plot-surface"
      data-unready={plot.vector || isReady ? undefined : ""}
      data-selecting={selected?.size && dots ? "" : undefined}
      {...behaviour}
    >
      <svg aria-hidden="true">
        <path class="plot-wall" d={cage?.walls} />
        <path class="plot-grid" d={cage?.grid} />
        <path class="plot-axis" d={cage?.axes} />
        {cage?.ticks.map((caption) => (
          <Text caption={caption} kind="tick" />
        ))}
        {cage?.titles.map((caption) => (
          <Text caption={caption} kind="title" />
        ))}
        {sheet && plot.title && <Text caption={headingOf(plot.title, sheet)} kind="heading" />}
      </svg>
      {!plot.vector && <canvas ref={canvas} class="plot-dots" hidden={!isReady} />}
      {marks}
      {sheet && dots && (
        <>
          {selected?.size ? <Selection dots={dots} sheet={sheet} selected={selected} /> : null}
          <Highlight
            dots={dots}
            radius={dotStyle(count, sheet.width * sheet.height, sheet.em).radius}
            row={highlighted}
            brush={brush}
          />
        </>
      )}
      {props.onPoint && <Turns onTurn={(across, up) => finishTurn(turn(camera, across, up))} />}
      {cage && (
        <SolidStageContext.Provider value={{ plot, scales: cube.scales, view: cage.view }}>
          {props.children}
        </SolidStageContext.Provider>
      )}
    </div>
  );
}

/** For a pointer that cannot drag. The keyboard has the arrows. */
const Turns = ({ onTurn }: { onTurn: (azimuth: number, elevation: number) => void }) => (
  <div class="plot-turns" onPointerDown={(event) => event.stopPropagation()}>
    {Object.entries(keyTurns).map(([key, [across, up]], k) => (
      <button
        type="button"
        class="plot-tool"
        tabIndex={-1}
        aria-label={key.replace("Arrow", "Turn ").toLowerCase()}
        onClick={() => onTurn(3 * across, 3 * up)}
      >
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d={["M10 3 5 8l5 5", "m6 3 5 5-5 5", "m3 10 5-5 5 5", "m3 6 5 5 5-5"][k]} />
        </svg>
      </button>
    ))}
  </div>
);
