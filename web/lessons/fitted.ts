// The fit of a step's document along its first predictor, which most steps start from.
import type { ExplorerDocument } from "../document/document";
import type { Ask } from "../engine/client";
import { effectPlans } from "../engine/report";
import { effectPlot, type Look } from "../views/fit/model-plots";

export async function fittedOf({ model }: Ask) {
  const [structure, summary, coefficients, rows] = await Promise.all([
    model.structure(),
    model.summary(),
    model.coefficients(),
    model.rows({ columns: ["response", "fitted", "residual"] }),
  ]);
  const [plan] = effectPlans(structure);
  if (!plan) throw new Error("A lesson’s model needs a predictor.");
  const effect = await model.effect({ predictor: plan.predictor.name, by: plan.by?.name });
  return { structure, summary, coefficients, rows, effect, picture: { ...plan, effect } };
}

export type Fitted = Awaited<ReturnType<typeof fittedOf>>;

/** The explorer's own picture of it, with no bands or segments but those in `look`. */
export const fittedPlot = (fit: Fitted, { units }: ExplorerDocument, look: Partial<Look> = {}) =>
  effectPlot(fit.picture, fit, {
    units,
    confidenceBand: false,
    predictionBand: false,
    residualSegments: false,
    ...look,
  });
