import type { Box } from "./box";
import type { Layer } from "./description";
import { type Dots, dotOfRow } from "./dots";
import { type PlacedLabel, placeLabels } from "./label-placement";
import type { Layout } from "./layout";
import type { Lettering } from "./lettering";
import { lineEnd } from "./paths";
import { rowsWithin } from "./picking";

/** Past this many dots, looking for the emptiest place costs more than it gains. */
const mostAvoided = 5000;

interface Props {
  layers: readonly Layer[];
  layout: Layout;
  lettering: Lettering;
  dots: Dots;
  radius: number;
  named: readonly { row: number; text: string }[];
}

/** The names of lines, and of notable rows. */
export function Labels({ layers, layout, lettering, dots, radius, named }: Props) {
  const bounds = layout.frame;
  const cost = ({ left, top, right, bottom }: Box) => {
    const near = { left: left - radius, top: top - 1, right: right + radius, bottom: bottom + 1 };
    return dots.x.length > mostAvoided ? 0 : rowsWithin(dots, near).length;
  };
  const ends = layers.flatMap((layer) => {
    if (layer.mark !== "line" || !layer.label) return [];
    const end = lineEnd(layer, layout);
    return end ? [{ ...end, text: layer.label }] : [];
  });
  const lines = placeLabels(ends, { bounds, clearance: 3, cost: (box) => box.top }, lettering);
  const wanted = named.flatMap(({ row, text }) => {
    const dot = dotOfRow(dots, row);
    return dot ? [{ x: dot.x, y: dot.y, text }] : [];
  });
  const taken = lines.map(({ box }) => box);
  const rows = placeLabels(wanted, { bounds, clearance: radius + 3, taken, cost }, lettering);
  return (
    <g>
      {[...lines, ...rows].map((label) => (
        <LabelText label={label} />
      ))}
    </g>
  );
}

function LabelText({ label: { text, x, y, box, leader } }: { label: PlacedLabel }) {
  return (
    <>
      {leader && (
        <line
          class="plot-leader"
          x1={leader.x}
          y1={leader.y}
          x2={Math.max(box.left, Math.min(leader.x, box.right))}
          y2={Math.max(box.top, Math.min(leader.y, box.bottom))}
        />
      )}
      <text class="plot-label" x={x} y={y} dy="0.35em" text-anchor="middle">
        {text}
      </text>
    </>
  );
}
