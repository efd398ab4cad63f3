import type { Layer } from "./description";
import { groupColour, groupDash, groupSymbol } from "./groups";
import type { Caption, Layout } from "./layout";
import { keyWidth, type LegendEntry } from "./legend-layout";

export function Text({ caption, kind }: { caption: Caption; kind: "tick" | "title" | "heading" }) {
  const { text, x, y, anchor, angle = 0, under } = caption;
  return (
    <text
      class={`plot-${kind}`}
      transform={`translate(${x} ${y}) rotate(${-angle})`}
      text-anchor={anchor}
      dy="0.35em"
    >
      {text}
      {under && (
        <tspan x="0" dy="1.1em">
          {under}
        </tspan>
      )}
    </text>
  );
}

export function Axes({ layout: { frame, x, y, title }, em }: { layout: Layout; em: number }) {
  const { left, top, right, bottom } = frame;
  const tick = 0.3 * em;
  const rules = [
    `M${left} ${top}V${bottom}H${right}`,
    ...x.ticks.map(({ at }) => `M${at} ${bottom}v${tick}`),
    ...y.ticks.map(({ at }) => `M${left} ${at}h${-tick}`),
  ];
  return (
    <g>
      <path class="plot-grid" d={y.ticks.map(({ at }) => `M${left} ${at}H${right}`).join("")} />
      <path class="plot-axis" d={rules.join("")} />
      {[...x.ticks, ...y.ticks].map(({ caption }) => (
        <Text caption={caption} kind="tick" />
      ))}
      <Text caption={x.title} kind="title" />
      <Text caption={y.title} kind="title" />
      {title && <Text caption={title} kind="heading" />}
    </g>
  );
}

interface LegendProps {
  entries: readonly LegendEntry[];
  layers: readonly Layer[];
  em: number;
}

export function Legend({ entries, layers, em }: LegendProps) {
  const lined = layers.some((layer) => layer.mark === "line" && layer.group !== undefined);
  const reach = 0.9 * em;
  return (
    <g>
      {entries.map(({ text, group, x, y }) =>
        group === undefined ? (
          <Text caption={{ text, x, y, anchor: "start" }} kind="tick" />
        ) : (
          <>
            <g
              transform={`translate(${x + (lined ? reach : 1.4 * em)} ${y})`}
              style={{ color: groupColour(group) }}
            >
              {lined && (
                <path
                  class="plot-smooth"
                  stroke-dasharray={groupDash(group, true)}
                  d={`M${-reach} 0H${reach}`}
                />
              )}
              <path class="plot-estimate" d={groupSymbol(group, 0.33 * em)} />
            </g>
            <Text caption={{ text, x: x + keyWidth * em, y, anchor: "start" }} kind="title" />
          </>
        ),
      )}
    </g>
  );
}
