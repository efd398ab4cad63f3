// What the Compare view shows: pinned models, and the settings of its two searches.
import * as v from "valibot";
import type { Ask } from "../engine/client";
import type { ExplorerDocument } from "./document";
import { columnsInFitting, fittingSchema, renamedInFitting } from "./fitting";
import { columnsIn, formulaOf, withPredictor } from "./model-edits";
import type { Renaming } from "./names";
import { between, whole } from "./ranges";
import { hasCbind } from "./responses";

export const mostPins = 7;

const threshold = between(0, 1e6);

/** Which of several responses, counting from 0. One that is not there means the first. */
export const responseSchema = (usual = 0) => v.optional(whole(0, 49), usual);

/** The fields of a document that make a model of its data. */
const pinSchema = v.object({
  formula: v.string(),
  fitting: v.optional(fittingSchema, {}),
  filter: v.optional(v.string(), ""),
  excluded: v.optional(v.array(whole(1, 1e7)), []),
  shownResponse: responseSchema(),
});

export const compareSchema = v.object({
  pane: v.optional(v.picklist(["models", "subsets", "stepwise"]), "models"),

  pins: v.optional(v.pipe(v.array(pinSchema), v.maxLength(mostPins)), []),
  commonRows: v.optional(v.boolean(), false),
  folds: v.optional(whole(2, 100)),
  seed: v.optional(whole(0, 1e9), 1),
  /** The predictor that the fits are drawn along. */
  along: v.optional(v.string()),

  /** Whether a search also tries the columns that the model lacks. By default, if it has one term. */
  everyColumn: v.optional(v.boolean()),
  measure: v.optional(v.picklist(["cp", "adjRSquared", "aic", "bic"]), "cp"),
  /** The formula for which a search that may be long was asked for. */
  searched: v.optional(v.string()),
  direction: v.optional(v.picklist(["forward", "backward", "both"]), "both"),
  /** Only going both ways has a choice of start. */
  start: v.optional(v.picklist(["empty", "full"]), "empty"),
  criterion: v.optional(v.picklist(["aic", "bic", "f"]), "aic"),
  fEnter: v.optional(threshold, 4),
  fRemove: v.optional(threshold, 3.9),
  /** How many steps have been replayed, if not all. */
  step: v.optional(whole(0, 1e4)),
  /** The formula that was taken from a search, and the one that the search started with. */
  adopted: v.optional(v.object({ formula: v.string(), from: v.string() })),
});

export type CompareSettings = v.InferOutput<typeof compareSchema>;
export type Pin = CompareSettings["pins"][number];

export const pinOf = ({ formula, fitting, filter, excluded, shownResponse }: Pin): Pin => ({
  formula,
  fitting,
  filter,
  excluded,
  shownResponse: hasCbind(formula) ? shownResponse : 0,
});

export function isSamePin(first: Pin, second: Pin): boolean {
  const [a, b] = [first, second].map((pin) =>
    JSON.stringify({
      ...pinOf(pin),
      formula: pin.formula.replaceAll(" ", ""),
      fitting: Object.entries({ method: "ols", ...pin.fitting }).sort(),
    }),
  );
  return a === b;
}

/** The pinned models, and then the document's own unless it is one of them. */
export function comparedIn(document: ExplorerDocument): Pin[] {
  const { pins } = document.compare;
  return pins.some((pin) => isSamePin(pin, document)) ? pins : [...pins, pinOf(document)];
}

export const letterOf = (position: number): string => String.fromCharCode(65 + position);

/** For a table from which no row is filtered or excluded. */
export const specificationsIn = (document: ExplorerDocument) =>
  comparedIn(document).map(({ formula, fitting, filter, excluded, shownResponse }) => ({
    formula,
    options: { contrasts: document.contrasts, level: document.level, ...fitting },
    filter,
    excluded,
    response: shownResponse,
  }));

export const stepwiseQueryOf = ({
  direction,
  start,
  criterion,
  fEnter,
  fRemove,
}: CompareSettings) => ({
  direction,
  start: direction === "both" ? start : undefined,
  criterion,
  fEnter,
  fRemove,
});

export const isAdopted = ({ formula, compare }: ExplorerDocument): boolean =>
  compare.adopted?.formula === formula;

/** Adopting a model leaves the search with the terms that it had. */
export const searchBaseOf = (document: ExplorerDocument): string =>
  (isAdopted(document) && document.compare.adopted?.from) || document.formula;

/** A category with more levels than this is more likely a name than a predictor. */
const mostLevelsTried = 20;

/** The largest model of a search, and whether it takes in the columns that the formula lacks. */
export async function scopeOf(document: ExplorerDocument, { table }: Ask) {
  const base = searchBaseOf(document);
  let outline = await table.outline(base);
  const everyColumn = document.compare.everyColumn ?? outline.terms.length < 2;
  if (!everyColumn) return { formula: base, everyColumn };
  const taken = [...columnsIn(outline), ...columnsInFitting(document.fitting)];
  const [headings, written] = await Promise.all([table.columns(), table.formulaNames()]);
  for (const [i, { name, distinct }] of (await table.distributions()).entries()) {
    const kind = headings[i]?.kind;
    const suits = kind === "number" || (kind === "category" && distinct <= mostLevelsTried);
    if (!suits || distinct < 2 || taken.includes(name)) continue;
    outline = withPredictor(outline, { name, written: written[i] ?? name }, true);
  }
  return { formula: formulaOf(outline), everyColumn };
}

/** The texts that name columns. */
export const expressionsInCompare = ({ pins, adopted }: CompareSettings): string[] => [
  ...pins.flatMap(({ formula, filter }) => [formula, filter]),
  ...(adopted ? [adopted.formula, adopted.from] : []),
];

/** `rewritten` is `expressionsInCompare(compare)` with the new name in place of the old. */
export function renamedInCompare(
  compare: CompareSettings,
  renamed: Renaming,
  rewritten: readonly string[],
): CompareSettings {
  const [formula = "", from = ""] = rewritten.slice(2 * compare.pins.length);
  return {
    ...compare,
    pins: compare.pins.map((pin, i) => ({
      ...pin,
      formula: rewritten[2 * i] ?? "",
      filter: rewritten[2 * i + 1] ?? "",
      fitting: renamedInFitting(pin.fitting, renamed),
    })),
    along: renamed.name(compare.along),
    adopted: compare.adopted && { formula, from },
  };
}
