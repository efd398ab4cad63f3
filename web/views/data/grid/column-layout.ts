// Where each column lies, in pixels.
import { cumsum } from "d3-array";
import type { ColumnHeading } from "../../../engine/table";
import { formatCount } from "../../../text/numbers";

/** In em. */
const narrowest = { number: 6.2, category: 7.5, date: 8.5, label: 11.5 };
const widest = 15;

export function layOutColumns(columns: readonly ColumnHeading[], rowCount: number, em: number) {
  const widths = columns.map(({ name, kind }) =>
    Math.round(em * Math.min(widest, Math.max(narrowest[kind], 2.6 + 0.58 * name.length))),
  );
  const gutter = Math.round(em * (2.6 + 0.6 * Math.max(2, formatCount(rowCount).length)));
  /** Each column's left edge, and then the last one's right edge. */
  const edges = cumsum([gutter, ...widths]);
  const place = (column: number) => ({ left: edges[column] ?? 0, width: widths[column] ?? 0 });
  return { gutter, edges, place, width: edges.at(-1) ?? 0 };
}

export type ColumnLayout = ReturnType<typeof layOutColumns>;
