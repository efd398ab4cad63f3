// Summary statistics in place of data, as they were typed. The defaults are a small exercise.
import * as v from "valibot";
import { wholeFrom } from "./ranges";

const text = (initial: string) => v.optional(v.string(), initial);

export const momentsSchema = v.object({
  form: v.optional(v.picklist(["line", "covariance", "correlation"]), "line"),
  meanX: text("10"),
  meanY: text("50"),
  sdX: text("2"),
  sdY: text("8"),
  r: text("0.6"),
  atX: text(""),

  names: text("y x1 x2"),
  means: text("20 4 10"),
  covariance: text("25  6 -4\n 6  9  2\n-4  2  4"),
  sds: text("5 3 2"),
  correlation: text(" 1\n 0.4 1\n-0.4 0.3 1"),
  /** Its position among the variables, from 1. */
  response: v.optional(wholeFrom(1), 1),
  at: text(""),

  n: text(""),
});

export type Moments = v.InferOutput<typeof momentsSchema>;
