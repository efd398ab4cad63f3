// The method and its options, as the package's `fit` takes them. What is left out has the method's
// own default, so those defaults are part of the link format too.
import * as v from "valibot";
import type { Renaming } from "./names";

export const methods = [
  "ols",
  "gls",
  "logistic",
  "probit",
  "multinomial",
  "poisson",
  "quasiPoisson",
  "huber",
  "bisquare",
  "mm",
  "quantile",
  "theilSen",
  "nls",
  "loess",
  "kernel",
  "gam",
  "arima",
  "spatialLag",
  "spatialError",
] as const;

const covariances = ["classical", "HC0", "HC1", "HC2", "HC3", "cluster", "neweyWest"] as const;

export const fittingSchema = v.partial(
  v.strictObject({
    method: v.picklist(methods),
    weights: v.string(),
    covariance: v.picklist(covariances),
    cluster: v.string(),
    lag: v.number(),
    time: v.string(),
    errorCovariance: v.array(v.array(v.number())),
    correlation: v.literal("ar1"),
    likelihood: v.picklist(["ml", "reml"]),
    order: v.array(v.number()),
    tau: v.number(),
    start: v.record(v.string(), v.number()),
    span: v.number(),
    degree: v.number(),
    bandwidth: v.number(),
    segments: v.number(),
    lambda: v.union([v.number(), v.literal("gcv")]),
    coordinates: v.array(v.string()),
    neighbors: v.number(),
  }),
);

export type Fitting = v.InferOutput<typeof fittingSchema>;
export type Method = (typeof methods)[number];

/** With these options changed, and without those that are undefined. */
export const changedFitting = (fitting: Fitting, changes: Fitting): Fitting =>
  Object.fromEntries(
    Object.entries({ ...fitting, ...changes }).filter(([, value]) => value !== undefined),
  );

// The controls must know these of a method while its fit is refused, and so has no offers.

/** Whether its formula is a curve with parameters of its own, which need starting values. */
export const takesCurve = ({ method }: Fitting): boolean => method === "nls";

/** Whether its formula may have s(x). */
export const takesSmooths = ({ method }: Fitting): boolean => method === "gam";

/** Of a smoother's local polynomial. It is also the default. */
export const highestDegree = ({ method }: Fitting): number => (method === "kernel" ? 1 : 2);

/** Whether the fit itself takes the rows in an order of time. */
export function isInTimeOrder({ method, covariance, errorCovariance, time }: Fitting): boolean {
  const isSeries = method === "arima" || (method === "gls" && !errorCovariance);
  return isSeries || covariance === "neweyWest" || Boolean(time);
}

/** The columns that its options name. */
export const columnsInFitting = ({ weights, cluster, time, coordinates = [] }: Fitting): string[] =>
  [weights, cluster, time, ...coordinates].filter((name) => name !== undefined);

export function renamedInFitting(fitting: Fitting, renamed: Renaming): Fitting {
  const { weights, cluster, time, coordinates } = fitting;
  return changedFitting(fitting, {
    weights: renamed.name(weights),
    cluster: renamed.name(cluster),
    time: renamed.name(time),
    coordinates: coordinates?.map(renamed.name),
  });
}

/** Without the options that name these columns. */
export function fittingWithout(fitting: Fitting, columns: readonly string[]): Fitting {
  const isGone = (name: string | undefined) => name !== undefined && columns.includes(name);
  return changedFitting(fitting, {
    ...(isGone(fitting.weights) && { weights: undefined }),
    ...(isGone(fitting.cluster) && { cluster: undefined, covariance: undefined }),
    ...(isGone(fitting.time) && { time: undefined }),
    ...(fitting.coordinates?.some(isGone) && { coordinates: undefined }),
  });
}
