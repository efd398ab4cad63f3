// Reads summary statistics as textbooks print them.
import * as v from "valibot";
import { type ExplorerDocument, newDocument } from "./document";
import { type Moments, momentsSchema } from "./moments";
import { numbersIn, refuse, symmetricIn, wordsIn } from "./typed-numbers";

const mostVariables = 100;

export interface Statistics {
  names: string[];
  mean: number[];
  /** Either this, or the two after it. */
  covariance?: number[][];
  sd?: number[];
  correlation?: number[][];
  response: number;
  n?: number;
  at?: number[];
}

export function momentsDocument(): ExplorerDocument {
  const table = { rowCount: 0, columns: [] };
  const moments = v.parse(momentsSchema, {});
  return newDocument({ kind: "columns", name: "Summary statistics", table }, { moments });
}

const oneNumber = (text: string, what: string) => numbersIn(text, what, 1)[0] as number;

const matrixIn = (text: string, size: number, isCorrelation: boolean) =>
  symmetricIn(text, size, isCorrelation) ??
  refuse(
    `With ${size} means, the matrix needs ${size} rows of ${size} numbers, or its lower or upper triangle.`,
  );

export const namesIn = ({ form, names, means }: Moments): string[] => {
  if (form === "line") return ["x", "y"];
  const typed = names
    .split(/[,\t]/.test(names) ? /[,\t]/ : /\s/)
    .map((name) => name.trim())
    .filter(Boolean);
  return wordsIn(means)
    .slice(0, mostVariables)
    .map((_, k) => typed[k] ?? `x${k + 1}`);
};

/** Refuses what cannot be read, and names the field. */
export function statisticsIn(moments: Moments): Statistics {
  const { form } = moments;
  const names = namesIn(moments);
  const n = moments.n.trim() ? oneNumber(moments.n, "n") : undefined;
  if (n !== undefined && !(Number.isInteger(n) && n > 0 && n <= 2e9))
    refuse("n must be a whole number of rows, or be left empty.");
  const atText = form === "line" ? moments.atX : moments.at;
  const at = () =>
    atText.trim() ? numbersIn(atText, "the values to predict at", names.length - 1) : undefined;
  if (form === "line") {
    const mean = [
      oneNumber(moments.meanX, "the mean of x"),
      oneNumber(moments.meanY, "the mean of y"),
    ];
    const sd = [oneNumber(moments.sdX, "the SD of x"), oneNumber(moments.sdY, "the SD of y")];
    const r = oneNumber(moments.r, "r");
    return {
      names,
      mean,
      sd,
      correlation: [
        [1, r],
        [r, 1],
      ],
      response: 2,
      n,
      at: at(),
    };
  }
  const mean = numbersIn(moments.means, "the means");
  if (mean.length < 2 || mean.length > mostVariables)
    refuse(`Type from 2 to ${mostVariables} means: the response’s and each predictor’s.`);
  const spread =
    form === "covariance"
      ? { covariance: matrixIn(moments.covariance, mean.length, false) }
      : {
          sd: numbersIn(moments.sds, "the standard deviations", mean.length),
          correlation: matrixIn(moments.correlation, mean.length, true),
        };
  return { names, mean, ...spread, response: Math.min(moments.response, mean.length), n, at: at() };
}
