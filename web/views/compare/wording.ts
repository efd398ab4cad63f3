// The measures, and the sentences that read a comparison or a search.

import { type CompareSettings, letterOf } from "../../document/compare";
import type { Result } from "../../engine/core";
import type { Subset } from "../../engine/selection";
import { isSignificant } from "../../text/conclusions";
import { counted, formatNumber, formatPRelation, listed } from "../../text/numbers";
import { unquoted } from "../../text/terms";

export type Comparison = Result<"compareModels">;
type Move = Result<"stepwise">["steps"][number];

export const measures = {
  cp: [
    "Cp",
    "Mallows’s Cp: lower is better, and near the number of coefficients means little bias",
  ],
  adjRSquared: ["Adjusted R²", "R², marked down for the number of coefficients: higher is better"],
  aic: ["AIC", "Akaike’s criterion: lack of fit, plus 2 for each parameter. Lower is better"],
  bic: ["BIC", "Schwarz’s criterion: lack of fit, plus ln n for each parameter. Lower is better"],
  crossValidation: [
    "CV error",
    "The typical error in predicting rows that were left out of the fit: lower is better",
  ],
} as const;

const inSentence = (measure: keyof typeof measures) =>
  measure === "adjRSquared" ? "adjusted R²" : measures[measure][0];

export const termsText = ({ terms }: Subset): string => terms.join(" + ") || "no terms";

export const differenceTexts: Record<Comparison["differences"][number], string> = {
  rows: "These models are fitted to different rows, through missing values or rows left out. Fewer rows alone would change every measure, so they are not ranked.",
  response:
    "These models have different responses. Their measures are on different scales, so they are not ranked.",
  weights:
    "These models weight the rows differently. Their measures count errors differently, so they are not ranked.",
  likelihood:
    "These models have different kinds of likelihood: densities and probabilities, differenced series, or restricted (REML) ones. AIC and BIC do not rank them. Go by the CV error if they have one, or fit them alike.",
  baseline:
    "These models differ in their intercept or offset, so R² measures each against another baseline and does not rank them. Go by the other measures.",
};

export function rankingSentence({ best, models }: Comparison): string {
  const won = new Map<number, string[]>();
  for (const [measure, leader] of Object.entries(best)) {
    if (leader === null) continue;
    won.set(leader, [...(won.get(leader) ?? []), inSentence(measure as keyof typeof best)]);
  }
  if (won.size === 0) return "";
  const wins = [...won].map(
    ([leader, names], i) => `${letterOf(leader)}${i === 0 ? " does best" : ""} by ${listed(names)}`,
  );
  const least = models[best.aic ?? -1]?.summary?.aic ?? Number.NaN;
  const close = models.flatMap(({ summary }, i) =>
    i !== best.aic && (summary?.aic ?? Number.NaN) < least + 2 ? [letterOf(i)] : [],
  );
  const nearly =
    close.length > 0
      ? ` The AIC of ${listed(close)} is within 2 of the lowest, which is too close to call.`
      : "";
  return `Model ${wins.join("; ")}.${nearly}`;
}

/** For a screen reader, when a comparison changes. */
export function comparisonInWords(comparison: Comparison, isRanked: boolean): string {
  const { models, differences } = comparison;
  return [
    ...models.map(({ formula }, i) => `Model ${letterOf(i)} is ${formula}.`),
    ...differences.map((difference) => differenceTexts[difference]),
    isRanked ? rankingSentence(comparison) : "",
  ].join(" ");
}

export function nestedSentence(pair: Comparison["nested"][number], level: number, digits: number) {
  const { pValue } = pair.test;
  const [small, large] = [letterOf(pair.reduced), letterOf(pair.full)];
  if (pValue === null) return `${large} fits exactly, so there is no test against ${small}.`;
  const p = `p ${formatPRelation(pValue, digits)}`;
  return isSignificant(pValue, level)
    ? `There is evidence that ${large} describes the data better than ${small} (${p}).`
    : `There is not enough evidence that ${large} adds anything to ${small} (${p}), which does not show that it adds nothing.`;
}

export function winnerSentence(measure: CompareSettings["measure"], winner: Subset): string {
  const which = measure === "adjRSquared" ? "highest" : "lowest";
  const has =
    winner.terms.length > 0
      ? `${counted(winner.terms.length, "term")}: ${listed(winner.terms.map(unquoted), 12)}`
      : "no terms at all";
  return `Of all subsets, the one with the ${which} ${inSentence(measure)} has ${has}.`;
}

export const moveText = ({ action, term }: Move): string =>
  `${action === "add" ? "Add" : "Remove"} ${unquoted(term)}`;

/** Why the search makes its `next` move from `model`, or stops there. */
export function stepSentence(
  { criterion, direction, fEnter, fRemove }: CompareSettings,
  model: Subset,
  next: Move | undefined,
  digits: number,
): string {
  const number = (value: number | null) => formatNumber(value, digits);
  if (next?.df === 0) {
    return `Next, ${unquoted(next.term)} is removed: the other terms already account for it exactly.`;
  }
  if (criterion !== "f") {
    const name = measures[criterion][0];
    return next
      ? `Next, ${unquoted(next.term)} is ${next.action === "add" ? "added" : "removed"}, which lowers ${name} most: from ${number(model[criterion])} to ${number(next.value)}.`
      : `The search stops here: no move lowers ${name} from ${number(model[criterion])}.`;
  }
  if (!next) {
    const reasons = [
      direction !== "forward" && `no term that could leave has F below ${fRemove}`,
      direction !== "backward" && `no term that could enter has F above ${fEnter}`,
    ];
    return `The search stops here: ${reasons.filter(Boolean).join(", and ")}.`;
  }
  return next.action === "add"
    ? `Next, ${unquoted(next.term)} is added: its F of ${number(next.value)} is the largest, and is above ${fEnter}.`
    : `Next, ${unquoted(next.term)} is removed: its F of ${number(next.value)} is the smallest, and is below ${fRemove}.`;
}
