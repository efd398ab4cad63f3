import type { ExplorerDocument } from "../../../document/document";
import type { AreaLayer } from "../../../plots/description";
import { corners } from "../../../plots/shapes";
import { askOf } from "../../../views/ask-of";

/** The count, means and spreads of two columns, on the rows that meet a condition. */
export async function sliceOf(document: ExplorerDocument, columns: string[], filter = "") {
  const { n, mean, sd } = await askOf({ ...document, filter }).table.describe({ columns });
  const [x = NaN, y = NaN] = Array.from(mean, Number);
  return { n, x, y, sd };
}

/** An upright band of the plot. */
export const strip = (from: number, to: number, [low, high]: readonly [number, number]) =>
  ({ mark: "area", role: "wash", group: 1, ...corners(from, to, low, high) }) satisfies AreaLayer;
