import { useContext } from "preact/hooks";
import { placeOf } from "../../plots/placing";
import { StageContext } from "../../plots/stage";
import { useStore } from "../store";

/** Axes hold still during a drag. Where the held row has left them, this marks the way that it went. */
export function OffEdge() {
  const stage = useContext(StageContext);
  const row = useStore().heldRow.value ?? 0;
  const points = stage?.plot.layers.find((layer) => layer.mark === "points");
  const index = points?.rows.indexOf(row) ?? -1;
  if (!stage || !points || index < 0 || !Number.isNaN(stage.dots.x[index])) return null;
  const { x, y } = placeOf(stage.layout, {
    x: Number(points.x[index]),
    y: Number(points.y[index]),
  });
  if (Number.isNaN(x + y)) return null;
  const { top, bottom, left } = stage.layout.frame;
  const angle = y === top ? -90 : y === bottom ? 90 : x === left ? 180 : 0;
  return (
    <svg class="plot-highlight" aria-hidden="true">
      <path d="M1 0l-10 6v-12z" transform={`translate(${x} ${y}) rotate(${angle})`} />
    </svg>
  );
}
