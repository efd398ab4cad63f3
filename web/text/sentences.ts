// What a fit says, in words. Sentences speak of association, never of cause.
import type { Result } from "../engine/core";
import type { Coefficient, Summary } from "../engine/model";
import { formatApart, formatNumber, formatPercent, formatShare, withUnit } from "./numbers";

/** Plain words, the name of a variable, or the figure that the sentence is about. */
export type Phrase = string | { name: string } | { figure: string };
export type Sentence = Phrase[];

type Setting = Result<"findings">["findings"][number]["at"][number];

export interface Wording {
  structure: Result<"structure">;
  digits: number;
  /** What is fitted, such as "median", if not the average. */
  centre?: string;
  unitOf(column: string): string | undefined;
}

function joined(parts: Sentence[]): Sentence {
  return parts.flatMap((part, i) => [
    i === 0 ? "" : i === parts.length - 1 ? " and " : ", ",
    ...part,
  ]);
}

export function settingsPhrase(
  settings: readonly Setting[],
  wording: Wording,
  verb = " is ",
): Sentence {
  return joined(
    settings.map(({ name, value, text }) => [
      { name },
      verb,
      // Chosen values are already round, and a timestamp among them needs all its digits.
      value === null
        ? text
        : withUnit(formatNumber(value, isRound(value) ? 15 : wording.digits), wording.unitOf(name)),
    ]),
  );
}

const isRound = (value: number) => Number.isInteger(value) && Math.abs(value) % 1e6 !== 0;

export function interceptSentence(
  intercept: Coefficient,
  baseline: Result<"baseline">,
  wording: Wording,
): Sentence {
  const { text, logarithmOf } = wording.structure.response;
  const value = formatApart(intercept.estimate, intercept.stdError, wording.digits);
  const opening = ["The intercept, ", { figure: value }, ", "];
  if (!baseline) {
    return [
      ...opening,
      "sets the fit’s overall height. With these terms it is not the prediction at zero.",
    ];
  }
  if (baseline.at.length === 0)
    return [...opening, `is the ${wording.centre ?? "mean of"} `, { name: text }, "."];

  const zeros = baseline.at.filter((setting) => setting.value === 0);
  const rest = baseline.at.filter((setting) => setting.value !== 0);
  const where =
    zeros.length > 2
      ? joined(
          [
            [rest.length > 0 ? "the other predictors are 0" : "every predictor is 0"],
            ...rest.map((setting) => settingsPhrase([setting], wording)),
          ].reverse(),
        )
      : settingsPhrase(baseline.at, wording);
  const unlogged =
    baseline.unlogged === null || logarithmOf === null
      ? []
      : [
          " (a typical ",
          { name: logarithmOf },
          ` of ${withUnit(formatNumber(baseline.unlogged, wording.digits), wording.unitOf(logarithmOf))})`,
        ];
  const outside = baseline.at.filter((setting) => setting.outside);
  const place = outside.every((setting) => setting.value === 0) ? "0" : "that";
  const names =
    outside.length > 4
      ? [`${outside.length} of them`]
      : joined(outside.map(({ name }) => [{ name }]));
  const caution =
    outside.length > 0
      ? [` But ${place} is outside the data for `, ...names, ", so it only anchors the fit."]
      : [];
  return [
    ...opening,
    wording.centre ? `is the predicted ${wording.centre} ` : "is the predicted ",
    { name: text },
    " when ",
    ...where,
    ...unlogged,
    ".",
    ...caution,
  ];
}

export function rSquaredSentence(
  { rSquared, uncentred, dfModel }: Summary,
  wording: Wording,
): Sentence {
  if (rSquared === null || dfModel === 0) return [];
  const { response, offset } = wording.structure;
  const subject = [{ name: response.text }, offset === null ? "" : " beyond the offset"];
  const share = { figure: formatPercent(rSquared, wording.digits - 1) };
  const value = formatShare(rSquared, wording.digits);
  if (!uncentred)
    return [
      "The model accounts for ",
      share,
      " of the variation in ",
      ...subject,
      ` (R² = ${value}).`,
    ];
  return [
    `With no intercept, R² = ${value} is uncentred: the model accounts for `,
    share,
    " of the variation of ",
    ...subject,
    " about zero, not about its mean. It cannot be compared with an ordinary R².",
  ];
}

export function sigmaSentence({ sigma }: Summary, wording: Wording): Sentence {
  if (!sigma) return [];
  const { text, logarithmOf } = wording.structure.response;
  const figure = withUnit(formatNumber(sigma, wording.digits), wording.unitOf(text));
  return [
    "The points typically miss the fit by about s\u00a0=\u00a0",
    { figure },
    logarithmOf === null ? "." : ", on the log scale.",
  ];
}
