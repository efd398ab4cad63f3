// What a prediction says, in words.
import type { Prediction } from "../engine/model";
import { formatApart, formatInterval, formatPercent, withUnit } from "./numbers";
import type { Sentence, Wording } from "./sentences";

export type Limits = Pick<Prediction, "estimate" | "confLow" | "confHigh" | "predLow" | "predHigh">;

export interface Predicted {
  response: string;
  /** What the fit estimates, such as "mean" or "probability". */
  centre: string;
  limits: Limits;
}

type Words = Pick<Wording, "digits" | "unitOf"> & { level: number };

/** About a standard error, on the limits' own scale. It decides the digits that an estimate needs. */
export const spreadOf = ({ confLow, confHigh }: Limits): number =>
  ((confHigh ?? 0) - (confLow ?? 0)) / 4;

export function estimatePhrase({ response, limits }: Predicted, words: Words): Sentence {
  const text = formatApart(limits.estimate, spreadOf(limits), words.digits);
  return [{ figure: withUnit(text, words.unitOf(response)) }];
}

/** One sentence for each interval that there is. */
export function intervalSentences(predicted: Predicted, words: Words): Sentence[] {
  const { response, centre, limits } = predicted;
  const { confLow, confHigh, predLow, predHigh } = limits;
  const level = formatPercent(words.level, 6);
  const figure = (low: number | null, high: number | null) => ({
    figure: formatInterval(low, high, words.digits),
  });
  const sentences: Sentence[] = [];
  if (confLow !== null) {
    sentences.push([
      `Over all cases like this, the ${centre} of `,
      { name: response },
      " lies in the range ",
      figure(confLow, confHigh),
      `, with ${level} confidence. That is the confidence interval.`,
    ]);
  }
  if (predLow !== null) {
    sentences.push([
      "For one new case, expect ",
      figure(predLow, predHigh),
      `. That is the ${level} prediction interval. It is wider because a single case also scatters about ` +
        `the ${centre}, and more data would not remove that scatter.`,
    ]);
  }
  return sentences;
}

export function ownScaleSentence(predicted: Predicted, words: Words): Sentence {
  const { response, centre, limits } = predicted;
  const name = { name: response };
  if (limits.estimate === null) {
    return ["No value of ", name, " gives this prediction, so the model does not hold here."];
  }
  return [
    `On its own scale, the ${centre} of `,
    name,
    " is ",
    ...estimatePhrase(predicted, words),
    centre === "median"
      ? ": half of such cases lie above it, and half below. Undoing a transformation does not give the mean."
      : ".",
  ];
}

export const extrapolationWords = {
  none: "",
  range: "outside a range",
  hidden: "outside the cloud",
};

export const adjustmentWords = {
  none: ["Each on its own", "Each interval holds at its level, but among many a few will miss."],
  bonferroni: [
    "All at once (Bonferroni)",
    "The chance of a miss is shared out among the rows, so that all the intervals of one kind hold together.",
  ],
  scheffe: [
    "All at once (Scheffé)",
    "The confidence intervals hold together with those of every other possible row (Working and Hotelling). The prediction intervals hold together for these rows.",
  ],
} as const;
