// Axes that stay put while what they show moves.
import { useMemo, useRef } from "preact/hooks";
import type { Axis, Plot } from "./description";
import { type Domains, type Interval, plotDomains } from "./domain";
import { position, scaleOf } from "./scale";

/** "still" axes do not move at all. "steady" ones move only when they no longer suit the marks. */
export type Hold = "still" | "steady";

/** Whether the marks that `fitted` is for lie within `held`, and fill a fair part of it. */
function suits(axis: Axis, held: Interval, fitted: Interval): boolean {
  const scale = scaleOf(axis, held, [0, 1]);
  const [low, high] = [position(scale, fitted[0]), position(scale, fitted[1])];
  // A mark that was dragged to the very edge wants room to go further.
  const air = 0.03 * (high - low);
  return !axis.domain && low + air >= 0 && high - air <= 1 && high - low > 0.45;
}

const meaning = ({ x, y }: Plot) =>
  JSON.stringify([x, y].map(({ title, scale, levels }) => [title, scale, levels?.length]));

/** Axes that were once held stay steady, until the plot is of something else. */
export function useDomains(plot: Plot, hold: Hold | undefined): Domains {
  const last = useRef<{ meaning: string; domains: Domains; wasHeld: boolean }>();
  return useMemo(() => {
    const now = meaning(plot);
    const before = last.current?.meaning === now ? last.current : undefined;
    const wasHeld = Boolean(hold || before?.wasHeld);
    let domains = before && hold === "still" ? before.domains : plotDomains(plot);
    if (before && wasHeld && hold !== "still") {
      const kept = (side: "x" | "y") =>
        (suits(plot[side], before.domains[side], domains[side]) ? before.domains : domains)[side];
      domains = { x: kept("x"), y: kept("y") };
    }
    last.current = { meaning: now, domains, wasHeld };
    return domains;
  }, [plot, hold]);
}
