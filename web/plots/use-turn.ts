import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { pause } from "../engine/pause";

/** Past this many points, drawing a plot takes a good part of a frame. So do this many plots. */
export const manyPoints = 100_000;
const manyPlots = 8;

const drawnTogether = new Set<object>();
/** The first render runs code that is not yet compiled, and has time for only one. */
let room = 1;

function endRender(): void {
  drawnTogether.clear();
  room = manyPlots;
}

/** Counts a figure among those of the render in hand, and says whether too many came before it. */
export function comesLate(figure: object): boolean {
  if (drawnTogether.size === 0) queueMicrotask(endRender);
  if (drawnTogether.size < room) drawnTogether.add(figure);
  return !drawnTogether.has(figure);
}

let queue: Promise<unknown> = Promise.resolve();

/**
 * `value`, but a `heavy` one only when its turn comes, and until then the one before. So the page
 * answers input between the drawing of one large plot and the next.
 */
export function useTurn<Value>(value: Value, heavy: boolean): Value | undefined {
  const admitted = useRef<Value>();
  const [, redraw] = useState({});
  if (!heavy) admitted.current = value;
  useLayoutEffect(() => {
    let wanted = true;
    function admit() {
      if (!wanted) return;
      admitted.current = value;
      redraw({});
    }
    // Preact renders from a promise too, so the drawing precedes the next turn's pause.
    if (heavy) queue = queue.then(pause).then(admit);
    return () => {
      wanted = false;
    };
  }, [value, heavy]);
  return admitted.current;
}
