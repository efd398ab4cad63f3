// What the Simulate view shows. A name that the model no longer has gives way to a default.
import * as v from "valibot";

export const mostSamples = 20_000;

const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));

export const simulatingSchema = v.object({
  count: v.optional(upTo(mostSamples), 200),
  /** The sample whose rows are drawn, if not the document's own. */
  shown: v.optional(upTo(mostSamples)),
  /** A coefficient, or "mean-" or "new-" and then "low", "middle" or "high". */
  target: v.optional(v.string()),
  /** Where the fit is taken for the truth, the coefficients that are given other values. */
  coefficients: v.optional(
    v.array(v.object({ term: v.string(), value: v.pipe(v.number(), v.finite()) })),
    [],
  ),
});

export type Simulating = v.InferOutput<typeof simulatingSchema>;
