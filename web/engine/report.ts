// Everything that the Fit view shows, from one model, so that picture, number and sentence agree.
// The worker puts it together, so that a change of model, or a frame of a drag, takes one message.
import type { Result } from "./core.js";
import type { Model } from "./model.js";
import { Refusal } from "./refusal.js";

type Structure = Result<"structure">;
type Predictor = Structure["predictors"][number];

/** Effect plots come this many at a time, since each has a dot for every row. */
const effectsInBatch = (rows: number) => (rows > 100_000 ? 4 : 12);
const fewestSmoothed = 8;
const mostGroupsInEffect = 8;

export interface EffectPicture {
  predictor: Predictor;
  by?: Predictor;
  effect: Result<"effect">;
}

const isCategory = ({ shape }: Predictor) => shape === "levels";

export const canShowSurface = ({ predictors, response, isSeparated }: Structure): boolean =>
  predictors.length === 2 &&
  !predictors.some(isCategory) &&
  response.levels.length === 0 &&
  !isSeparated;

/** Which predictor runs along each plot, and which one splits it into groups. */
export function effectPlans(structure: Structure): Omit<EffectPicture, "effect">[] {
  // An exposure has no coefficient, and so nothing to show beside the others.
  const fitted = structure.predictors.filter(({ shape }) => shape !== "offset");
  const predictors = structure.link === "log" && fitted.length > 0 ? fitted : structure.predictors;
  if (structure.response.levels.length > 0) return predictors.map((predictor) => ({ predictor }));
  const [first, second] = predictors;
  if (first && second && predictors.length === 2 && predictors.some(isCategory)) {
    const swapped =
      isCategory(first) && (!isCategory(second) || second.levels.length > first.levels.length);
    return [swapped ? { predictor: second, by: first } : { predictor: first, by: second }];
  }
  return predictors.map((predictor) => ({
    predictor,
    by: predictors.find(
      (other) =>
        isCategory(other) &&
        other.levels.length <= mostGroupsInEffect &&
        predictor.interactsWith.includes(other.name),
    ),
  }));
}

const noValues = new Float64Array();
const noRows = {
  row: new Int32Array(),
  response: noValues,
  fitted: noValues,
  residual: noValues,
};

/** The values that the fit of `y` along `x` is to be drawn as far as. */
export interface Reach {
  x: string;
  y: string;
  values: number[];
}

export const reachAlong = (reaches: readonly Reach[], { name }: Predictor, of: Structure) =>
  reaches.find(({ x, y }) => x === name && y === of.response.text)?.values ?? [];

function leastSquaresOf(model: Model) {
  const { sigma, dfResidual } = model.summary;
  return {
    multipleCorrelation: model.multipleCorrelation,
    rows: model.rows({ columns: ["leverage", "standardized"] }),
    qq: model.qq,
    scaleLocation: model.scaleLocation,
    cookContours: model.cookContours,
    // An exact fit has no residual plots, and a handful of rows no trend to speak of.
    smooth: sigma && dfResidual >= fewestSmoothed ? model.smooth : undefined,
  };
}

/** Nothing for one factor, or for a table that is too large to draw. */
function mosaicOf(model: Model) {
  try {
    const { mosaic } = model;
    return mosaic.factors.length > 1 ? mosaic : undefined;
  } catch (error) {
    if (error instanceof Refusal && error.kind === "limit") return undefined;
    throw error;
  }
}

/** A row with normal errors seldom gets less. */
export const lowWeight = 0.7;

/** The indices of the rows with a low weight, the least heeded first. */
function discountedOf(model: Model): Int32Array {
  const { weight, residual } = model.rows({ columns: ["weight", "residual"] });
  const low = Int32Array.from(weight.keys()).filter((i) => Number(weight[i]) < lowWeight);
  return low.sort(
    (a, b) =>
      Number(weight[a]) - Number(weight[b]) ||
      Math.abs(Number(residual[b])) - Math.abs(Number(residual[a])) ||
      a - b,
  );
}

export const viewOf = (model: Model) => ({
  report: (wanted: Wanted) => reportOf(model, wanted),
  discounted: () => discountedOf(model),
});

export interface Wanted {
  surface: boolean;
  batches: number;
  reaches: readonly Reach[];
}

function reportOf(model: Model, wanted: Wanted) {
  const { structure, summary, offers } = model;
  const isLinear = offers.includes("linear");
  const hasWeights = offers.includes("resistant") && offers.includes("rows");
  const [x, z] = structure.predictors;
  const isSolid = canShowSurface(structure) && wanted.surface;
  const hasLevels = offers.includes("levels") && !structure.isSeparated;
  const mosaic = offers.includes("mosaic") ? mosaicOf(model) : undefined;
  // With one row for each cell, the data is a contingency table, and the mosaic is its picture.
  const isTable = mosaic?.tiles.length === summary.n;
  const plans = isSolid || isTable ? [] : effectPlans(structure);
  const pictureOf = (plan: (typeof plans)[number]): EffectPicture => ({
    ...plan,
    effect: model[hasLevels ? "levelEffect" : "effect"]({
      predictor: plan.predictor.name,
      by: plan.by?.name,
      reach: reachAlong(wanted.reaches, plan.predictor, structure),
    }),
  });
  return {
    structure,
    summary,
    // Asked first, these find the residuals in the same pass as the leverages.
    warnings: model.warnings,
    surface: isSolid && x && z ? model.surface({ x: x.name, z: z.name }) : undefined,
    effects: plans.slice(0, wanted.batches * effectsInBatch(summary.n)).map(pictureOf),
    mosaic,
    isTable,
    levelFindings: hasLevels ? model.levelFindings : [],
    effectCount: plans.length,
    coefficients: model.coefficients,
    offers,
    findings: isLinear ? model.findings : undefined,
    baseline: isLinear ? model.baseline : null,
    rows: offers.includes("rows")
      ? model.rows({ columns: ["response", "fitted", "residual"] })
      : noRows,
    weights: hasWeights ? model.rows({ columns: ["weight"] }).weight : undefined,
    smooths: offers.includes("smoothing") ? model.smoothTerms : [],
    leastSquares: offers.includes("leastSquares") ? leastSquaresOf(model) : undefined,
  };
}

export type Report = ReturnType<typeof reportOf>;
