import type { ColumnOverview } from "../../document/first-model";
import type { Outline } from "../../engine/table";

/** What each picker is given. */
export interface Picking {
  outline: Outline;
  columns: readonly ColumnOverview[];
  onChange: (outline: Outline) => void;
}
