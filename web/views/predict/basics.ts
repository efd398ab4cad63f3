// What both halves of the Predict view need, from one model.
import type { NewRows } from "../../document/new-rows";
import type { Ask } from "../../engine/client";
import type { Request } from "../../engine/request";
import { centreOf } from "../../text/centre";
import { eventText, isProbability } from "../../text/outcomes";
import type { Limits } from "../../text/prediction";
import { useSettings } from "../use-settings";

export async function basicsOf({ model }: Ask) {
  const [inputs, structure, offers, coefficients, summary] = await Promise.all([
    model.inputs(),
    model.structure(),
    model.offers(),
    model.coefficients(),
    model.summary(),
  ]);
  return { inputs, structure, offers, coefficients, summary };
}

export type Basics = Awaited<ReturnType<typeof basicsOf>>;

export interface PartProps {
  basics: Basics;
  /** What `basics` was computed from. A part asks about this, so that the two agree. */
  request: Request;
}

export interface PredictPanelProps extends PartProps {
  /** The one typed row or the many pasted ones, for `ask.model.predict({ rows: asData(rows) })`. */
  rows: NewRows;
}

export const usePredicting = () => useSettings("predicting", "show");

/** What the fit estimates, on the scale that it was fitted on and on the response's own. */
export function centresOf({ basics }: PartProps): [fitted: string, own: string] {
  const { structure, summary, offers } = basics;
  if (isProbability(structure)) return ["probability", ""];
  const centre = centreOf(summary, offers)?.replace("typical", "typical value").replace(/ of$/, "");
  if (!centre) return ["mean", "median"];
  return [centre, centre.endsWith("percentile") ? "matching percentile" : centre];
}

/** Such as "log(mpg)", or "smokes = yes" where a level's probability is predicted. */
export const responseOf = ({ structure }: Basics): string => eventText(structure.response);

const keys = ["estimate", "confLow", "confHigh", "predLow", "predHigh"] as const;

/** The same predictions for the column inside a transformed response, if it is one. */
export async function onOwnScale(ask: Ask, table: readonly Limits[]) {
  const values = Float64Array.from(table.flatMap((row) => keys.map((key) => row[key] ?? NaN)));
  const scale = await ask.model.onOwnScale(values);
  if (!scale) return undefined;
  const beyond = new Set(scale.beyond);
  const [low, high] = scale.reverses ? [1, 0] : [0, 1];
  const limits = table.map((_, i): Limits => {
    const at = (k: number) => {
      const value = scale.values[5 * i + k] ?? NaN;
      return Number.isNaN(value) || beyond.has(5 * i) ? null : value;
    };
    return {
      estimate: at(0),
      confLow: at(1 + low),
      confHigh: at(1 + high),
      predLow: at(3 + low),
      predHigh: at(3 + high),
    };
  });
  return { response: scale.response, table: limits };
}
