// A true model and a seed, which stand for a sample. docs/simulating.md says what each field does.
import * as v from "valibot";
import { writtenName } from "./names";
import { between, whole } from "./ranges";

const size = between(-1e100, 1e100);
const sizes = (...initial: number[]) => v.optional(v.array(size), initial);
const names = v.optional(v.array(v.string()), []);

const errorLaws = ["normal", "skewed", "heavy", "uniform"] as const;
const layouts = ["normal", "uniform", "even"] as const;

export const simulationSchema = v.object({
  seed: v.optional(whole(0, 1e9), 1),
  /** Samples of one seed have the same predictors, and errors of their own. */
  sample: v.optional(whole(1, 1e9), 1),
  n: v.optional(whole(1, 1e6), 30),

  response: v.optional(v.string(), "y"),
  /** Left out, they are x, or x1, x2 and so on. */
  predictors: names,
  intercept: v.optional(size, 2),
  /** One for each predictor. */
  slopes: sizes(0.5),
  /** These two repeat their last value for the predictors that are left. */
  means: sizes(5),
  spreads: sizes(2),
  /** The correlation of every pair of predictors. */
  collinearity: v.optional(between(-1, 1), 0),
  /** With "even", the first predictor rises in equal steps from row to row, as time does. */
  layout: v.optional(v.picklist(layouts), "normal"),
  /** To which the predictors are rounded. */
  decimals: v.optional(whole(0, 12)),

  /** With shifts, the rows go to that many groups in turn, each with its shift of the response. */
  shifts: sizes(),
  group: v.optional(v.string(), "group"),
  /** Left out, they are A, B and so on. */
  levels: names,
  /** What each group adds to the first predictor's slope, and to its mean. */
  slopeShifts: sizes(),
  meanShifts: sizes(),

  /** Times z² − 1, added to the mean, where z is the first predictor standardised. */
  curvature: v.optional(size, 0),
  sd: v.optional(between(0, 1e100), 1),
  law: v.optional(v.picklist(errorLaws), "normal"),
  /** The errors' standard deviation is sd × exp(unequal × z). */
  unequal: v.optional(between(-2, 2), 0),
  /** Of each row's error with the one before. */
  autocorrelation: v.optional(between(-0.99, 0.99), 0),
  /** The share of errors that are moved by six standard deviations, up or down. */
  outliers: v.optional(between(0, 0.5), 0),

  /** Adds the columns true_mean and error, which sum to the response. */
  truthColumns: v.optional(v.boolean(), false),
});

export type Simulation = v.InferOutput<typeof simulationSchema>;

export const predictorsOf = ({ slopes, predictors }: Simulation): string[] =>
  slopes.map((_, j) => predictors[j] ?? (slopes.length === 1 ? "x" : `x${j + 1}`));

/** The formula of the true model, but for its curvature. */
export function formulaOf(simulation: Simulation): string {
  const { response, shifts, slopeShifts, group } = simulation;
  const terms = predictorsOf(simulation).map(writtenName);
  if (terms.length > 0 && slopeShifts.length > 0) terms[0] += ` * ${writtenName(group)}`;
  else if (shifts.length > 0) terms.push(writtenName(group));
  return `${writtenName(response)} ~ ${terms.join(" + ") || 1}`;
}
