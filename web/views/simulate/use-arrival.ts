import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** In milliseconds. */
const duration = 1400;

/**
 * How many of `count` samples have arrived. Further ones come slowly at first, so that single
 * samples can be seen, and all at once for a reader who asks for less motion.
 */
export function useArrival(count: number | undefined): number {
  const arrived = useRef<number>();
  const [, setFrame] = useState(0);
  if (count !== undefined) {
    const from = arrived.current ?? count;
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    arrived.current = isStill || count <= from + 1 ? count : from;
  }
  useLayoutEffect(() => {
    const from = arrived.current ?? 0;
    if (count === undefined || from === count) return;
    const start = performance.now();
    let frame = requestAnimationFrame(function step() {
      const share = Math.min(1, (performance.now() - start) / duration);
      arrived.current = from + Math.ceil((count - from) * share ** 3);
      setFrame(share);
      if (share < 1) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [count]);
  return arrived.current ?? 0;
}
