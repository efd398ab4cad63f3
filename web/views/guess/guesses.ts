// Between the guesses that a document stores and the coefficients of the model in hand.
import type { StoredGuess } from "../../document/guessing";
import type { Report } from "../../engine/report";
import { extent } from "../../plots/domain";
import { decadeBelow, roundTo } from "../../plots/placing";

/** The part of a report that guesses are made against. */
export type Target = Pick<
  Report,
  "structure" | "coefficients" | "rows" | "effects" | "surface" | "effectCount"
>;

export interface Guess extends Pick<StoredGuess, "slot" | "name"> {
  coefficients: readonly number[];
}

const looks = [
  { group: 1, dash: "11 4" },
  { group: 2, dash: "3 3" },
  { group: 3, dash: "12 3 3 3" },
  { group: 7, dash: "6 6" },
  { group: 5, dash: "18 3 2 3 2 3" },
] as const;

export const lookOf = ({ slot }: Pick<Guess, "slot">) => looks[slot];

export const nameOf = ({ name, slot }: Guess): string => name.trim() || `Guess ${slot + 1}`;

const keyOf = (term: { of: string[]; as: string }) => JSON.stringify([term.of, term.as]);

/** Each coefficient's term. A later one that reads like an earlier one takes a prime. */
function termsOf({ structure }: Target) {
  const seen = new Set<string>();
  return structure.columns.map((parts) => {
    const forms = parts.map(({ form, detail }) => (form === "value" ? "" : `${form} ${detail}`));
    const term = { of: parts.map(({ subject }) => subject), as: forms.join(":") };
    while (seen.has(keyOf(term))) term.as += "′";
    seen.add(keyOf(term));
    return term;
  });
}

/** Those that are equations of this model: of its response, and in no terms but its own. */
export function guessesFor(stored: readonly StoredGuess[], target: Target): Guess[] {
  const keys = termsOf(target).map(keyOf);
  return stored.flatMap(({ slot, name, response, terms }) => {
    const values = new Map(terms.map((term) => [keyOf(term), term.times]));
    const applies =
      response === target.structure.response.text &&
      [...values.keys()].every((key) => keys.includes(key));
    return applies ? [{ slot, name, coefficients: keys.map((key) => values.get(key) ?? 0) }] : [];
  });
}

export function storedOf(guesses: readonly Guess[], target: Target): StoredGuess[] {
  const terms = termsOf(target);
  return guesses.map(({ slot, name, coefficients }) => ({
    slot,
    name,
    response: target.structure.response.text,
    terms: terms
      .map((term, k) => ({ ...term, times: coefficients[k] ?? 0 }))
      .filter(({ times }) => times !== 0),
  }));
}

/** The least response, and how far above it the greatest is. */
export function reachOf({ rows }: Target) {
  const [low, high] = extent([rows.response]);
  return { low, range: high - low || Math.abs(high) || 1 };
}

/** Level, and a third of the way up the data, so that it tells nothing of the fit. */
export function firstGuess(target: Target): Guess {
  const { low, range } = reachOf(target);
  const height = roundTo(low + range / 3, decadeBelow(range / 10));
  const coefficients = target.structure.columns.map((parts) => (parts.length === 0 ? height : 0));
  return { slot: 0, name: "", coefficients };
}

/** The coefficient's name in the table, or its indicator as the fitted equation has it. */
export function termText({ structure, coefficients }: Target, k: number): string {
  const [part, other] = structure.columns[k] ?? [];
  const isPlain = structure.predictors.some(({ name }) => name === part?.subject);
  return part?.form === "indicator" && isPlain && !other
    ? `[${part.subject} = ${part.detail}]`
    : (coefficients[k]?.term ?? "");
}

/** In a longer equation, the terms with 0 are left out. */
const mostTermsWritten = 12;

/** As the engine reads it back. */
export function equationText({ coefficients }: Guess, target: Target): string {
  const { columns, response } = target.structure;
  const terms = coefficients.flatMap((value, k) => {
    if (value === 0 && k > 0 && columns.length > mostTermsWritten) return [];
    const size = Number(Math.abs(value).toPrecision(15));
    const term = columns[k]?.length ? ` ${termText(target, k)}` : "";
    const sign = k === 0 ? (value < 0 ? "−" : "") : value < 0 ? "− " : "+ ";
    return [`${sign}${size}${term}`];
  });
  return `${response.text} = ${terms.join(" ")}`;
}
