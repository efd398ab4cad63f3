// Where each column lies, in pixels.
import { cumsum, sum } from "d3-array";
import type { ColumnHeading } from "../../../engine/table";
import { formatCount } from "../../../text/numbers";

/** In em. */
const narrowest = { number: 5.6, category: 7, date: 8, label: 11 };
const widest = 15;

/** A few columns are widened to fill `room`, up to twice their width. */
export function layOutColumns(
  columns: readonly ColumnHeading[],
  lastRow: number,
  em: number,
  room: number,
) {
  const gutter = Math.round(em * (2.1 + 0.55 * Math.max(2, formatCount(lastRow).length)));
  const needs = columns.map(
    ({ name, kind }) => em * Math.min(widest, Math.max(narrowest[kind], 1.6 + 0.6 * name.length)),
  );
  const stretch = Math.min(2, Math.max(1, (room - gutter) / sum(needs)));
  const widths = needs.map((need) => Math.floor(need * stretch));
  /** Each column's left edge, and then the last one's right edge. */
  const edges = cumsum([gutter, ...widths]);
  const place = (column: number) => ({ left: edges[column] ?? 0, width: widths[column] ?? 0 });
  return { gutter, edges, place, width: edges.at(-1) ?? 0 };
}

export type ColumnLayout = ReturnType<typeof layOutColumns>;
