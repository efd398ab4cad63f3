// Settings outlive the model that they were made for, and may spell out a level or a value of a
// column that a link leaves behind.
import type { ExplorerDocument } from "../../document/document";
import type { Guessing } from "../../document/guessing";
import { renaming } from "../../document/names";
import type { Predicting } from "../../document/predicting";
import type { Presenting } from "../../document/presenting";
import type { Simulating } from "../../document/simulating";
import { isAtRow } from "../../document/simulating";
import { coefficientName, type TestSettings } from "../../document/tests";
import type { Ask } from "../../engine/client";

/** Without the coefficients and terms that the model lacks, which gave way to defaults anyway. */
export async function testsInUse(
  { tests, view }: ExplorerDocument,
  { model }: Ask,
): Promise<TestSettings> {
  const { coefficient, pair, factor, by, terms, hypothesis: text } = tests;
  const [coefficients, termLabels, inputs] = await Promise.all([
    model.coefficients(),
    model.termLabels(),
    model.inputs(),
  ]).catch(() => [[], [], []]);
  const known = new Set([
    "",
    ...coefficients.map(coefficientName),
    ...termLabels,
    ...inputs.map(({ name }) => name),
  ]);
  const kept = (name?: string) => (name !== undefined && known.has(name) ? name : undefined);
  const isOnShow = view === "tests" && tests.topic === "hypothesis";
  const keepsText = text && (isOnShow || (await model.hypothesis({ text }).catch(() => false)));
  return {
    ...tests,
    coefficient: kept(coefficient),
    pair: pair.map((name) => kept(name) ?? ""),
    factor: kept(factor),
    by: kept(by),
    terms: terms.filter(kept),
    hypothesis: keepsText || isOnShow ? text : undefined,
  };
}

/** The same for the coefficients that the Simulate view names. */
export async function simulatingInUse(simulating: Simulating, { model }: Ask): Promise<Simulating> {
  const known = (await model.coefficients().catch(() => [])).map(({ term }) => term);
  const { target = "", coefficients } = simulating;
  const isKnown = known.includes(target) || isAtRow(target);
  return {
    ...simulating,
    target: isKnown ? target : undefined,
    coefficients: coefficients.filter(({ term }) => known.includes(term)),
  };
}

/** With only the columns that stay, and with the pasted rows only while Predict is set to them. */
export function predictingInUse(
  predicting: Predicting,
  stays: (column: string) => boolean,
): Predicting {
  const { values, along, many, columns } = predicting;
  return {
    ...predicting,
    values: values.filter(({ column }) => stays(column)),
    along: along !== undefined && stays(along) ? along : undefined,
    columns: many ? columns.filter(({ column }) => stays(column)) : [],
  };
}

/** Whether a variable, such as log(x), names one of these columns. */
function namesAny(columns: ReadonlySet<string>): (text: string) => boolean {
  const erasings = [...columns].map((column) => renaming(column, ""));
  return (text) => erasings.some(({ variable }) => variable(text) !== text);
}

/** Without the titles and ranges of plots that name a column which is gone, even among words. */
export function presentingWithout(presenting: Presenting, gone: ReadonlySet<string>): Presenting {
  const namesGone = namesAny(gone);
  const namesOne = (axis: string) => [axis, ...axis.split(/[^\p{L}\p{N}._]+/u)].some(namesGone);
  return { ...presenting, plots: presenting.plots.filter(({ of }) => !of.some(namesOne)) };
}

/** Without the guesses that name one, which were set aside anyway. */
export function guessingWithout(guessing: Guessing, gone: ReadonlySet<string>): Guessing {
  const namesGone = namesAny(gone);
  const guesses = guessing.guesses.filter(
    ({ response, terms }) => ![response, ...terms.flatMap(({ of }) => of)].some(namesGone),
  );
  return { ...guessing, guesses };
}

/** The coefficient of the partial residual plots, if the model has it. */
export const partialTermInUse = async ({ partialTerm }: ExplorerDocument, { model }: Ask) =>
  (await model.coefficients().catch(() => [])).find(({ term }) => term === partialTerm)?.term;
