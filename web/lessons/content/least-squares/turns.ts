// Three ways to add up the misses of a line that turns about the means.
import { range } from "d3-array";
import type { ExplorerDocument } from "../../../document/document";
import { askOf } from "../../../views/ask-of";

export const slopes = range(-20, 81).map((twentieths) => twentieths / 20);

export const scores = {
  signed: { title: "Sum of the misses", of: (miss: string) => `round(sum(${miss}), 9)` },
  absolute: { title: "Sum of their sizes", of: (miss: string) => `sum(abs(${miss}))` },
  squared: { title: "Sum of their squares", of: (miss: string) => `sum((${miss})^2)` },
};

export type Score = keyof typeof scores;

const intercept = (slope: number) => `(mean(fare) - ${slope} * mean(distance))`;

/** The engine's value of each expression, which sums up the rows. */
async function valuesOf(document: ExplorerDocument, expressions: string[]): Promise<number[]> {
  // A computed column must have a value for each row.
  const computed = expressions.map((expression, i) => ({
    name: `value${i}`,
    expression: `0 * fare + ${expression}`,
  }));
  const { table } = askOf({ ...document, computed });
  const { columns } = await table.points({ columns: computed.map(({ name }) => name), most: 1 });
  return columns.map(([value = NaN]) => value);
}

export async function turnsOf(document: ExplorerDocument) {
  const miss = (slope: number) => `fare - ${intercept(slope)} - ${slope} * distance`;
  const along = (score: Score) => valuesOf(document, slopes.map(miss).map(scores[score].of));
  return {
    means: await valuesOf(document, ["mean(distance)", "mean(fare)"]),
    intercepts: await valuesOf(document, slopes.map(intercept)),
    signed: await along("signed"),
    absolute: await along("absolute"),
    squared: await along("squared"),
  };
}

/** The intercept of the line through the means that has this slope. */
export const interceptFor = async (document: ExplorerDocument, slope: number) =>
  (await valuesOf(document, [intercept(slope)]))[0] ?? 0;
