import { range } from "d3-array";
import type { ComponentChildren } from "preact";
import { type Box, boxBetween, rectangle } from "./box";
import type { AreaLayer, BarsLayer, IntervalsLayer, Layer } from "./description";
import { groupColour, groupDash, groupSymbol } from "./groups";
import type { Layout } from "./layout";
import { Misses } from "./misses";
import { bandPath, linePath, rulePath } from "./paths";
import { position } from "./scale";
import { Tiles } from "./tiles";

interface Props {
  layers: readonly Layer[];
  layout: Layout;
  em: number;
}

/** The layers that lie under the dots. */
export function BackMarks({ layers, layout, em }: Props) {
  const bands = layers.filter((layer) => layer.mark === "band" && layer.role === "confidence");
  return (
    <Clipped frame={layout.frame}>
      <g class={bands.length > 4 ? "plot-crowded" : undefined}>
        {layers.map((layer) => {
          if (layer.mark === "rule") return <path class="plot-guide" d={rulePath(layer, layout)} />;
          if (layer.mark === "tiles") return <Tiles {...{ layer, layout, em }} />;
          if (layer.mark === "misses") return <Misses layer={layer} layout={layout} />;
          if (layer.mark === "bars") return <Bars layer={layer} layout={layout} />;
          if (layer.mark === "area") return <Area layer={layer} layout={layout} />;
          if (layer.mark !== "band") return null;
          const color = groupColour(layer.group);
          return (
            <path
              class={`plot-${layer.role}`}
              style={{ color }}
              stroke-dasharray={groupDash(layer.group, layout.legend.length > 0)}
              d={bandPath(layer, layout)}
            />
          );
        })}
      </g>
    </Clipped>
  );
}

/** The layers that lie over the dots. */
export function FrontMarks({ layers, layout, em }: Props) {
  return (
    <Clipped frame={layout.frame}>
      {layers.map((layer) => {
        if (layer.mark === "intervals") return <Intervals layer={layer} layout={layout} em={em} />;
        if (layer.mark === "marker") {
          const { top, bottom } = layout.frame;
          const upright = `M${position(layout.x.scale, layer.x)} ${top}V${bottom}`;
          return <path class={`plot-${layer.role ?? "marker"}`} d={upright} />;
        }
        if (layer.mark !== "line") return null;
        const path = linePath(layer, layout);
        if (layer.role && layer.role !== "fit" && layer.role !== "smooth")
          return <path class={`plot-${layer.role}`} d={path} />;
        return (
          <>
            <path class="plot-casing" d={path} />
            <path
              class={`plot-${layer.role ?? "fit"}`}
              style={{ color: groupColour(layer.group) }}
              stroke-dasharray={layer.dash ?? groupDash(layer.group, layout.legend.length > 0)}
              d={path}
            />
          </>
        );
      })}
    </Clipped>
  );
}

/** A nested viewport clips without the id that a clip path would need. */
function Clipped({ frame, children }: { frame: Box; children: ComponentChildren }) {
  const { x, y, width, height } = rectangle(frame);
  return (
    <svg {...rectangle(frame)} viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
      {children}
    </svg>
  );
}

function Area({ layer, layout }: { layer: AreaLayer; layout: Layout }) {
  return (
    <path
      class={`plot-${layer.role ?? "region"}`}
      style={{ color: groupColour(layer.group) }}
      d={linePath(layer, layout).replace(/M[^M]+/g, "$&Z")}
    />
  );
}

function Bars({ layer, layout }: { layer: BarsLayer; layout: Layout }) {
  const corner = (x = NaN, y = NaN) => ({
    x: position(layout.x.scale, x),
    y: position(layout.y.scale, y),
  });
  const floor = layout.y.scale.log ? layout.y.scale.domain[0] : 0;
  return (
    <g class="plot-bars">
      {range(layer.from.length)
        .map((bar) =>
          boxBetween(corner(layer.from[bar], floor), corner(layer.to[bar], layer.height[bar])),
        )
        .filter(({ left, top }) => Number.isFinite(left + top))
        .map((box) => (
          <rect {...rectangle(box)} />
        ))}
    </g>
  );
}

function Intervals({ layer, layout, em }: { layer: IntervalsLayer; layout: Layout; em: number }) {
  const { left, right, top, bottom } = layout.frame;
  const room = layer.flat ? bottom - top : right - left;
  const along = (layer.flat ? layout.x : layout.y).scale;
  // Strokes are set in em, so they thin with the marks.
  const size = Math.max(2, Math.min(0.38 * em, room / layer.x.length / 4));
  let [whiskers, estimates] = ["", ""];
  for (const index of range(layer.x.length)) {
    const x = position(layout.x.scale, layer.x[index] ?? NaN);
    const y = position(layout.y.scale, layer.y[index] ?? NaN);
    const low = position(along, layer.low[index] ?? NaN);
    const high = position(along, layer.high[index] ?? NaN);
    if (!Number.isFinite(x + y)) continue;
    const cap = (end: number) =>
      layer.flat ? `M${end} ${y - size}v${2 * size}` : `M${x - size} ${end}h${2 * size}`;
    const stem = layer.flat ? `M${low} ${y}H${high}` : `M${x} ${low}V${high}`;
    if (Number.isFinite(low + high)) whiskers += stem + cap(low) + cap(high);
    estimates += groupSymbol(layer.group ?? 0, size, x, y);
  }
  return (
    <g style={{ color: groupColour(layer.group), fontSize: `${Math.max(8, size / 0.38)}px` }}>
      <path class="plot-casing" d={whiskers} />
      <path class="plot-fit" d={whiskers} />
      <path class="plot-estimate" d={estimates} />
    </g>
  );
}
