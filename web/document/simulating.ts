// What the Simulate view shows. A name that the model no longer has gives way to a default.
import * as v from "valibot";
import type { Renaming } from "./names";
import { finite, whole } from "./ranges";

export const mostSamples = 20_000;

export const simulatingSchema = v.object({
  count: v.optional(whole(1, mostSamples), 200),
  /** The sample whose rows are drawn, if not the document's own. */
  shown: v.optional(whole(1, mostSamples)),
  /** A coefficient, or "mean-" or "new-" and then "low", "middle" or "high". */
  target: v.optional(v.string()),
  /** Where the fit is taken for the truth, the coefficients that are given other values. */
  coefficients: v.optional(v.array(v.object({ term: v.string(), value: finite })), []),
});

export type Simulating = v.InferOutput<typeof simulatingSchema>;

/** Whether it is a mean or a new value, and not a coefficient. */
export const isAtRow = (target: string): boolean => /^(mean|new)-(low|middle|high)$/.test(target);

export function renamedInSimulating(simulating: Simulating, renamed: Renaming): Simulating {
  const { target, coefficients } = simulating;
  return {
    ...simulating,
    target: target && !isAtRow(target) ? renamed.term(target) : target,
    coefficients: coefficients.map(({ term, value }) => ({ term: renamed.term(term), value })),
  };
}
