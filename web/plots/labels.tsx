import { type Box, contains, nearestIn } from "./box";
import type { Layer } from "./description";
import { type Dots, dotOfRow } from "./dots";
import { type PlacedLabel, placeLabels } from "./label-placement";
import type { Layout } from "./layout";
import type { Lettering } from "./lettering";
import { lineEnd, lineTrace } from "./paths";
import { rowsWithin } from "./picking";
import { position } from "./scale";

/** Past this many dots, looking for the emptiest place costs more than it gains. */
const mostAvoided = 5000;
/** Among more lines than this, a line's name keeps off only those that have names. */
const mostLinesAvoided = 6;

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
  const trace = layers.flatMap((layer) =>
    layer.mark === "line" && layer.role !== "guide" && named.length ? lineTrace(layer, layout) : [],
  );
  const cost = ({ left, top, right, bottom }: Box) => {
    const near = {
      left: left - radius,
      top: top - radius / 2,
      right: right + radius,
      bottom: bottom + radius / 2,
    };
    const covered = dots.rows.length > mostAvoided ? 0 : rowsWithin(dots, near).length;
    return 1.5 * covered + (trace.some(({ x, y }) => contains(near, x, y)) ? 2.5 : 0);
  };
  const ends = layers.flatMap((layer) => {
    if (layer.mark === "marker" && layer.label) {
      const y = bounds.top + (layer.role === "guide" ? 2.4 : 0.8) * lettering.em;
      return [{ x: position(layout.x.scale, layer.x), y, text: layer.label }];
    }
    if (layer.mark !== "line" || !layer.label) return [];
    const end = lineEnd(layer, layout);
    return end ? [{ ...end, text: layer.label }] : [];
  });
  // A line of one point names a symbol or a handle, and must stand clear of it.
  const hasSpots = layers.some((layer) => layer.mark === "line" && layer.x.length === 1);
  const drawn = ends.length > 0 ? layers.filter((layer) => layer.mark === "line") : [];
  const ownTrace = drawn
    .filter(({ label }) => label || drawn.length <= mostLinesAvoided)
    .flatMap((layer) => lineTrace(layer, layout));
  const struck = (box: Box) => (ownTrace.some(({ x, y }) => contains(box, x, y)) ? 1.5 : 0);
  const lines = placeLabels(
    ends,
    { bounds, clearance: hasSpots ? 0.7 * lettering.em : 3, cost: struck },
    lettering,
  );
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
          x2={nearestIn(box, leader).x}
          y2={nearestIn(box, leader).y}
        />
      )}
      <text class="plot-label" x={x} y={y} dy="0.35em" text-anchor="middle">
        {text}
      </text>
    </>
  );
}
