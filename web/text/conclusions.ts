// What a test says, in context. No sentence accepts a null hypothesis, or speaks of cause.

import type { Result } from "../engine/core";
import { formatApart, formatNumber, formatPValue, listed } from "./numbers";
import type { Sentence, Wording } from "./sentences";
import { unquoted } from "./terms";

type Alternative = "twoSided" | "less" | "greater";

/** Without the rounding that 1 − 0.95 has. */
export const alphaOf = (level: number): number => Number((1 - level).toPrecision(10));

export const isSignificant = (pValue: number | null, level: number): boolean =>
  pValue !== null && pValue < alphaOf(level);

const rejects = (pValue: number | null, { structure }: Wording) =>
  isSignificant(pValue, structure.level);

/** The comparison of p with α, which is shown with enough digits to be true. */
export function decisionSentence(pValue: number, wording: Wording): Sentence {
  const alpha = alphaOf(wording.structure.level);
  const isNear = Math.abs(pValue - alpha) < alpha / 10;
  const p = isNear
    ? formatApart(pValue, pValue - alpha, wording.digits - 1)
    : formatPValue(pValue, wording.digits);
  const figure = { figure: p.startsWith("<") ? `p ${p}` : `p\u00a0=\u00a0${p}` };
  return rejects(pValue, wording)
    ? [figure, ` is below α\u00a0=\u00a0${alpha}, so H₀ is rejected. `]
    : [figure, ` is not below α\u00a0=\u00a0${alpha}, so H₀ is not rejected. `];
}

/** The decision, the evidence for `claim`, and then what a want of evidence does not show. */
export function conclusionOf(
  pValue: number,
  claim: Sentence,
  caution: Sentence,
  wording: Wording,
): Sentence {
  return [
    ...decisionSentence(pValue, wording),
    ...(rejects(pValue, wording)
      ? ["There is evidence that ", ...claim, "."]
      : ["There is not enough evidence that ", ...claim, ". ", ...caution]),
  ];
}

/** Such as "the slope of mpg on wt". `parts` are those of its column, if it has one. */
export function coefficientPhrase(
  name: string,
  parts: Result<"structure">["columns"][number] | undefined,
  { structure }: Wording,
): Sentence {
  const { response, predictors, link } = structure;
  if (name === "(Intercept)") return ["the intercept"];
  const part = parts?.length === 1 && link === "identity" ? parts[0] : undefined;
  const predictor = predictors.find((other) => other.name === part?.subject);
  const held = predictors.length > 1 ? ", with the other predictors held fixed," : "";
  if (part && predictor?.interactsWith.length === 0) {
    const [reference] = predictor.levels;
    const y = { name: response.text };
    if (part.form === "value" && predictor.shape === "line") {
      return ["the slope of ", y, " on ", { name: part.subject }, held];
    }
    const hasReference = structure.columns[0]?.length === 0;
    if (part.form === "indicator" && reference !== undefined && hasReference) {
      const levels = ` = ${part.detail} less that at ${reference}`;
      return ["the fitted ", y, " at ", { name: part.subject }, levels, held];
    }
  }
  return ["the coefficient of ", { name }];
}

export const relations: Record<Alternative, { sign: string; words: string }> = {
  twoSided: { sign: "≠", words: "differs from" },
  less: { sign: "<", words: "is less than" },
  greater: { sign: ">", words: "is greater than" },
};

export function coefficientConclusion(
  { pValue, confLow, confHigh, stdError }: Result<"coefficientTest">,
  subject: Sentence,
  { value, alternative }: { value: number; alternative: Alternative },
  wording: Wording,
): Sentence {
  if (pValue === null) return [];
  const limit = (end: number | null) => formatApart(end, stdError, wording.digits);
  const compatible = {
    twoSided: `from ${limit(confLow)} to ${limit(confHigh)}`,
    less: `up to ${limit(confHigh)}`,
    greater: `from ${limit(confLow)} up`,
  }[alternative];
  const stated = formatNumber(value, 15);
  return conclusionOf(
    pValue,
    ["in the population ", ...subject, ` ${relations[alternative].words} ${stated}`],
    [`That does not show that it is ${stated}: no value ${compatible} would be rejected.`],
    wording,
  );
}

export const namesPhrase = (names: readonly string[], most = 6): Sentence =>
  listed(
    names.map((_, i) => `#${i}#`),
    most,
  )
    .split("#")
    .map((piece, i) => (i % 2 ? { name: names[Number(piece)] ?? "" } : piece));

export function termsConclusion(
  pValue: number,
  terms: readonly string[],
  hasOthers: boolean,
  wording: Wording,
): Sentence {
  return conclusionOf(
    pValue,
    [
      terms.length > 1 ? "at least one of " : "",
      ...namesPhrase(terms),
      " is associated with ",
      { name: wording.structure.response.text },
      hasOthers ? ", beyond the model’s other terms" : "",
    ],
    [
      "That does not show that there is no association: it may be too weak for these rows to reveal.",
    ],
    wording,
  );
}

/** Which rows of a table of terms have evidence, and what each was adjusted for. */
export function anovaSentence(
  table: readonly { term: string; pValue: number | null }[],
  type: 1 | 2 | 3,
  wording: Wording,
): Sentence {
  const tested = table.filter(({ pValue }) => pValue !== null);
  const named = (isClear: boolean) =>
    tested
      .filter(({ pValue }) => rejects(pValue, wording) === isClear)
      .map(({ term }) => unquoted(term));
  const [clear, unclear] = [named(true), named(false)];
  if (tested.length === 0) return [];
  const given = ["the terms before it", "the terms that do not contain it", "all the other terms"];
  const alpha = `α\u00a0=\u00a0${alphaOf(wording.structure.level)}`;
  return [
    tested.length > 1 ? `Each term is tested after ${given[type - 1]}. ` : "",
    `At ${alpha} there is ${clear.length > 0 ? "" : "not enough "}evidence that `,
    { name: wording.structure.response.text },
    " is associated with ",
    ...namesPhrase(clear.length > 0 ? clear : unclear),
    ...(clear.length > 0 && unclear.length > 0
      ? [". There is not enough for ", ...namesPhrase(unclear)]
      : []),
    unclear.length > 0 ? ", which does not show that there is no association." : ".",
  ];
}

export function tukeySentence(
  { table }: Result<"tukey">,
  factor: string,
  wording: Wording,
): Sentence {
  const tested = table.filter(({ pValue }) => pValue !== null);
  if (tested.length === 0) return [];
  // A level such as "8" needs its variable's name beside it.
  const named = (level: string) => (/^\p{L}/u.test(level) ? level : `${factor} ${level}`);
  const pair = (higher: string, lower: string) => `for ${named(higher)} than for ${named(lower)}`;
  const clear = tested
    .filter(({ pValue }) => rejects(pValue, wording))
    .map(({ level, versus, estimate }) =>
      Number(estimate) > 0 ? pair(level, versus) : pair(versus, level),
    );
  const lead = tested.length > 1 ? `Allowing for all ${tested.length} comparisons, there` : "There";
  const y = { name: wording.structure.response.text };
  if (clear.length === 0) {
    const rest = " differs between any two levels. That does not show that they are equal.";
    return [`${lead} is not enough evidence that `, y, rest];
  }
  return [
    `${lead} is evidence that `,
    y,
    ` tends to be higher ${listed(clear, 4)}.`,
    clear.length < tested.length ? " The other pairs may differ too, by less than shows here." : "",
  ];
}

/** One row of a hypothesis, such as "wt − 2 hp = 0". */
export function equationText(
  weights: readonly (number | null)[],
  value: number | null | undefined,
  names: readonly string[],
): string {
  const pieces = weights.flatMap((weight, k) => {
    if (!weight) return [];
    const size = Math.abs(weight) === 1 ? "" : `${formatNumber(Math.abs(weight), 8)} `;
    return `${weight < 0 ? "−" : "+"} ${size}${names[k]}`;
  });
  const sum = pieces.join(" ").replace(/^\+ /, "").replace(/^− /, "−");
  return `${sum || "0"} = ${formatNumber(value, 12)}`;
}
