import { useState } from "preact/hooks";
import { counted } from "../text/numbers";
import { useStore } from "./store";

/**
 * How many of a table's `total` rows to draw, and the button that adds a batch. Laying out some
 * hundreds at once would hold up the page at every change. Paper has them all.
 */
export function useBatches(total: number, size: number) {
  const [batches, setBatches] = useState(1);
  // A few rows are not worth a button.
  const isWhole = useStore().host.isPaper || total <= (batches + 0.25) * size;
  const count = isWhole ? total : batches * size;
  const more = !isWhole && (
    <button type="button" class="small" onClick={() => setBatches(batches + 1)}>
      Show more ({counted(total - count, "row")} to go)
    </button>
  );
  return { count, more };
}
