// Lies over a picture of the fit, and lets its dots be moved.
import { useComputed } from "@preact/signals";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { dotOfRow } from "../../plots/dots";
import { StageContext } from "../../plots/stage";
import { useStore } from "../store";
import { listen } from "./gestures";
import { handOf, type Surface } from "./hand";

export function PointEditor(drawn: Surface["drawn"]) {
  const store = useStore();
  const hand = handOf(store);
  const stage = useContext(StageContext);
  const own = useRef<HTMLDivElement>(null);
  const surface = useRef<Surface>();
  useLayoutEffect(() => {
    const element = own.current?.parentElement;
    if (stage && element) surface.current = { stage, drawn, element };
  });
  useLayoutEffect(() => {
    const controller = new AbortController();
    listen(store, () => surface.current as Surface, controller.signal);
    hand.surfaces.add(surface);
    return () => {
      controller.abort();
      hand.surfaces.delete(surface);
      if (hand.holding.peek()?.element === surface.current?.element) hand.drop();
    };
  }, [store]);

  // A move is drawn with its fit, so that the frame between them has nothing to paint.
  useComputed(() => hand.holding.value?.element).value;
  const holding = hand.holding.peek();
  const isHere = holding !== undefined && holding.element === surface.current?.element;
  const dot = isHere && stage && dotOfRow(stage.dots, store.heldRow.value ?? 0);
  const cursor = holding ? "grabbing" : store.pointing.value ? "grab" : undefined;
  const { left = 0, right = 0, top = 0 } = stage?.layout.frame ?? {};
  return (
    <div ref={own} class="point-editor" style={{ cursor }}>
      {dot && (
        <svg aria-hidden="true">
          {holding.from && (
            <>
              <path
                class="plot-guide"
                d={`M${holding.from.x} ${holding.from.y}L${dot.x} ${dot.y}`}
              />
              <circle class="point-origin" cx={holding.from.x} cy={holding.from.y} r={4} />
            </>
          )}
          {/* Well clear of a finger. */}
          <text
            class="plot-label"
            x={dot.x}
            y={dot.y + (dot.y < top + 40 ? 44 : -28)}
            text-anchor={dot.x > right - 80 ? "end" : dot.x < left + 40 ? "start" : "middle"}
          >
            {holding.words}
          </text>
        </svg>
      )}
    </div>
  );
}
