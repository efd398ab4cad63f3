// What the Predict view is set to.
import * as v from "valibot";
import type { Offer } from "../engine/model";
import type { Renaming } from "./names";

export const predictingSchema = v.object({
  /** Of the one new row, as they were typed. A predictor that has none is at its typical value. */
  values: v.optional(v.array(v.object({ column: v.string(), text: v.string() })), []),
  /** The predictor that runs along the plot, if not the first. */
  along: v.optional(v.string()),
  /** Whether the plot has a transformed response on its own scale. */
  ownScale: v.optional(v.boolean(), false),
  /** Whether the one row also gets the band that holds the whole fit at once. */
  wholeFit: v.optional(v.boolean(), false),
  many: v.optional(v.boolean(), false),
  /** New rows that were pasted or opened. They are the user's own data. */
  columns: v.optional(v.array(v.object({ column: v.string(), texts: v.array(v.string()) })), []),
  adjust: v.optional(v.picklist(["none", "bonferroni", "scheffe"]), "none"),
});

export type Predicting = v.InferOutput<typeof predictingSchema>;

export const newRowCount = ({ columns }: Predicting): number => columns[0]?.texts.length ?? 0;

/** Scheffé's intervals need a fit that is linear in its coefficients. */
export const adjustmentsFor = (offers: readonly Offer[]): Predicting["adjust"][] => [
  "none",
  "bonferroni",
  ...(offers.includes("linear") ? ["scheffe" as const] : []),
];

/** The one that is wanted, if the model has it. */
export const adjustmentOf = (wanted: Predicting["adjust"], offers: readonly Offer[]) =>
  adjustmentsFor(offers).includes(wanted) ? wanted : "none";

export const renamedInPredicting = (predicting: Predicting, renamed: Renaming): Predicting => ({
  ...predicting,
  values: renamed.entries(predicting.values),
  columns: renamed.entries(predicting.columns),
  along: renamed.name(predicting.along),
});
