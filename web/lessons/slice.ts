import type { ExplorerDocument } from "../document/document";
import { askOf } from "../views/ask-of";

/** The count, means and spreads of two columns, on the rows that meet a condition. */
export async function sliceOf(document: ExplorerDocument, columns: string[], filter = "") {
  const { n, mean, sd } = await askOf({ ...document, filter }).table.describe({ columns });
  const [x = NaN, y = NaN] = Array.from(mean, Number);
  return { n, x, y, sd };
}
