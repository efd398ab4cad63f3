import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { nearestIn } from "../../plots/box";
import type { Pointing } from "../../plots/description";

/** In milliseconds: how long a tip is shown before it can be reached, and the longest halt on the way. */
const settling = 400;
const halt = 300;
/** In pixels: how far a hand may stray and still be on its way. */
const tremor = 2;

/**
 * The `pointing` whose tip stays put because the pointer is on it, or on its way there. Only a
 * pointer that has rested and then heads for the tip holds it, so a sweep over dots never does.
 */
export function useReachable(pointing: Pointing | null, tip: RefObject<HTMLElement>) {
  const [held, setHeld] = useState<Pointing | null>(null);
  const shown = held ?? pointing;
  useLayoutEffect(() => {
    if (!shown) return;
    const since = performance.now();
    let nearest = Infinity;
    let isHeld = false;
    let timer: number;
    function hold(holds: boolean) {
      clearTimeout(timer);
      isHeld = holds;
      setHeld(holds ? shown : null);
    }
    function follow({ clientX: x, clientY: y, buttons }: PointerEvent) {
      if (!tip.current) return;
      const edge = nearestIn(tip.current.getBoundingClientRect(), { x, y });
      const distance = Math.hypot(edge.x - x, edge.y - y);
      const setsOut = distance > 0 && distance < nearest && performance.now() - since > settling;
      hold(buttons === 0 && (isHeld ? distance <= nearest + tremor : setsOut));
      nearest = isHeld ? Math.min(nearest, distance) : distance;
      if (isHeld && distance > 0) timer = window.setTimeout(hold, halt, false);
    }
    const controller = new AbortController();
    const options = { capture: true, signal: controller.signal };
    addEventListener("pointermove", follow, options);
    for (const type of ["keydown", "pointerdown", "scroll"])
      addEventListener(type, () => hold(false), options);
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [shown]);
  return held;
}
