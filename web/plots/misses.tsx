import { range } from "d3-array";
import type { MissesLayer } from "./description";
import { groupColour } from "./groups";
import type { Layout } from "./layout";
import { position } from "./scale";

/** A square stands on the line, and opens towards the middle of the plot, where there is room. */
export function Misses({ layer, layout }: { layer: MissesLayer; layout: Layout }) {
  const middle = (layout.frame.left + layout.frame.right) / 2;
  const height = (value = NaN) => position(layout.y.scale, value);
  const crowding = layer.sides ? Math.max(1, layer.x.length / 20) : 1;
  return (
    <g
      class="plot-misses"
      fill="currentColor"
      fill-opacity={0.12 / crowding}
      stroke="currentColor"
      stroke-opacity={0.85 / Math.sqrt(crowding)}
      stroke-width={layer.sides ? 1 : 1.75}
      style={{ color: groupColour(layer.group) }}
    >
      {range(layer.x.length).map((i) => {
        const x = position(layout.x.scale, layer.x[i] ?? NaN);
        const [to, y] = [height(layer.to[i]), height(layer.y[i])];
        const side = to - height((layer.to[i] ?? NaN) + (layer.sides?.[i] ?? 0));
        const [across, up] = [x < middle ? side : -side, y < to ? -side : side];
        const square = `M${x} ${to}h${across}v${up}h${-across}Z`;
        return Number.isFinite(x + y + side) && <path d={`M${x} ${y}V${to}${square}`} />;
      })}
    </g>
  );
}
