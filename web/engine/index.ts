// The package "regression-explorer". It runs in its caller's thread, in browsers and in Node.

import { compileCore } from "./binary.js";
import { type Core, type Input, instantiate, type Result, unwrap } from "./core.js";
import { JointModel } from "./joint-model.js";
import { type FitOptions, Model } from "./model.js";
import { type PlainData, tableHandleOf } from "./plain-data.js";
import { parseTable, type ReadOptions, type ReadProgress } from "./reading.js";
import type { SavedModel } from "./saved-model.js";
import { Table } from "./table.js";

export type { Message } from "./core.js";
export type { Scatter } from "./diagnostic-plots.js";
export type { Assumption, Remedy, Test } from "./diagnostics.js";
export type { JointModel } from "./joint-model.js";
export type * from "./model.js";
export type { Cell, PlainData } from "./plain-data.js";
export type { Choice, Notice, ReadOptions, ReadProgress, ReadSettings } from "./reading.js";
export { Refusal, type Span } from "./refusal.js";
export type { SavedModel } from "./saved-model.js";
export type { Subset } from "./selection.js";
export type * from "./table.js";

let loading: Promise<Core> | undefined;

function loadCore(): Promise<Core> {
  loading ??= compileCore().then(instantiate);
  return loading;
}

/** Reads a data file, or text as it was pasted. */
export async function readTable(
  source: Uint8Array | ArrayBuffer | Blob | string,
  options: ReadOptions = {},
  onProgress?: ReadProgress,
): Promise<Table> {
  const text =
    typeof source === "string"
      ? source
      : await (await import("../read/text.js")).textOf(source, options);
  return parseTable(await loadCore(), text, options, onProgress);
}

/** Copies plain data into a table, for several fits. */
export async function makeTable(data: PlainData): Promise<Table> {
  const core = await loadCore();
  return new Table(core, tableHandleOf(core, data));
}

export type TrueModel = Input<"simulatedTable", 0>;

/** A sample from a true model. The same seed always gives the same numbers. */
export async function simulateTable(truth: TrueModel = {}): Promise<Table> {
  const core = await loadCore();
  return new Table(core, unwrap(core.simulatedTable(truth)));
}

/** Least squares of several responses, such as `"cbind(mpg, qsec) ~ wt"`. */
export function fit(
  data: Table | PlainData,
  formula: `cbind(${string}`,
  options?: FitOptions & { method?: "ols" },
): Promise<JointModel>;
/** Fits a formula such as `"mpg ~ wt + hp"`. Rows with a missing value in it are left out. */
export function fit(data: Table | PlainData, formula: string, options?: FitOptions): Promise<Model>;
export async function fit(
  data: Table | PlainData,
  formula: string,
  options: FitOptions = {},
): Promise<Model | JointModel> {
  if (data instanceof Table) {
    const model = Model.fitted(data, formula, options);
    return model.offers.includes("severalResponses") ? new JointModel(model) : model;
  }
  const table = await makeTable(data);
  try {
    return await fit(table, formula, options);
  } finally {
    table.dispose();
  }
}

/** A model from its `saved` form. It has its coefficients, bands and predictions, and no rows. */
export async function restoreModel(
  saved: SavedModel,
  options: { level?: number } = {},
): Promise<Model> {
  return Model.restored(await loadCore(), saved, options.level);
}

/** The regression of some variables on the rest, from their means and covariance matrix. */
export async function bestLinearPredictor(
  moments: Required<Input<"bestLinearPredictor", 0>>,
): Promise<Result<"bestLinearPredictor">> {
  return unwrap((await loadCore()).bestLinearPredictor(moments));
}

/** The same for one response, with a prediction, and with `n` its standard errors and tests. */
export async function fitMoments(
  statistics: Input<"fitMoments", 0>,
): Promise<Result<"fitMoments">> {
  return unwrap((await loadCore()).fitMoments(statistics));
}

/** The multivariate normal density at each of `points`. */
export async function normalDensity(
  query: Required<Input<"normalDensity", 0>>,
): Promise<Result<"normalDensity">> {
  return unwrap((await loadCore()).normalDensity(query));
}

/** The distribution of the variables at the positions `keep`, from 1. */
export async function normalMarginal(
  query: Required<Input<"normalMarginal", 0>>,
): Promise<Result<"normalMarginal">> {
  return unwrap((await loadCore()).normalMarginal(query));
}

/** The distribution of the other variables, when those `given` have these `values`. */
export async function normalConditional(
  query: Required<Input<"normalConditional", 0>>,
): Promise<Result<"normalConditional">> {
  return unwrap((await loadCore()).normalConditional(query));
}

/** The distribution of `matrix` × Y + `constant`. */
export async function normalLinear(
  query: Input<"normalLinear", 0>,
): Promise<Result<"normalLinear">> {
  return unwrap((await loadCore()).normalLinear(query));
}

/** The surface, contours, marginals and conditionals of two normal variables, jointly normal or not. */
export async function bivariateDensity(
  query: Input<"bivariateDensity", 0> = {},
): Promise<Result<"bivariateDensity">> {
  return unwrap((await loadCore()).bivariateDensity(query));
}

/** The inner product of each of `vectors` with each, and the angles between them. */
export async function innerProducts(
  query: Required<Input<"innerProducts", 0>>,
): Promise<Result<"innerProducts">> {
  return unwrap((await loadCore()).innerProducts(query));
}

/** The size of the WebAssembly heap, and how much of it is in use. */
export async function memoryUse(): Promise<Result<"memoryUse">> {
  return unwrap((await loadCore()).memoryUse());
}
