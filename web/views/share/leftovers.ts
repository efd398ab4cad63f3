// Settings outlive the model that they were made for, and may spell out a level or a value of a
// column that a link leaves behind.
import type { ExplorerDocument } from "../../document/document";
import type { Predicting } from "../../document/predicting";
import type { Presenting } from "../../document/presenting";
import type { Simulating } from "../../document/simulating";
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
  const isKnown = known.includes(target) || /^(mean|new)-(low|middle|high)$/.test(target);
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

/** Without the titles and ranges of plots that name a column which is gone. */
export function presentingWithout(presenting: Presenting, gone: ReadonlySet<string>): Presenting {
  const namesOne = (text: string) =>
    [text, ...text.split(/[^\p{L}\p{N}._]+/u)].some((word) => gone.has(word));
  return { ...presenting, plots: presenting.plots.filter(({ of }) => !of.some(namesOne)) };
}
