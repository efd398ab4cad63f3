// What the Tests view shows. A name that the model no longer has gives way to a default.
import * as v from "valibot";
import type { Result } from "../engine/core";
import type { Coefficient } from "../engine/model";
import type { Renaming } from "./names";
import { whole } from "./ranges";

export const testsSchema = v.object({
  topic: v.optional(v.string()),
  coefficient: v.optional(v.string()),
  value: v.optional(v.number(), 0),
  alternative: v.optional(v.picklist(["twoSided", "less", "greater"]), "twoSided"),
  adjust: v.optional(v.picklist(["none", "bonferroni", "scheffe"]), "none"),
  standardized: v.optional(v.boolean(), false),
  /** The two coefficients of the joint region. */
  pair: v.optional(v.array(v.string()), []),
  anovaType: v.optional(v.picklist([1, 2, 3]), 1),
  /** The category whose means are compared, and the one that splits them; "" for none. */
  factor: v.optional(v.string()),
  by: v.optional(v.string()),
  /** The terms that are tested together, by F or by permutation. */
  terms: v.optional(v.array(v.string()), []),
  hypothesis: v.optional(v.string()),
  matrixForm: v.optional(v.boolean(), false),
  resample: v.optional(v.picklist(["rows", "residuals", "permutation"]), "rows"),
  count: v.optional(whole(100, 100_000), 2000),
  seed: v.optional(whole(0, 1e9), 1),
});

export type TestSettings = v.InferOutput<typeof testsSchema>;

/** What the settings can name. */
export interface Testable {
  coefficients: readonly Coefficient[];
  termLabels: readonly string[];
  structure: Result<"structure">;
}

export const coefficientName = ({ term, response }: Coefficient): string =>
  response === null ? term : `${response}:${term}`;

/** Those that are not aliased. */
export const coefficientNames = ({ coefficients }: Testable): string[] =>
  coefficients.filter(({ estimate }) => estimate !== null).map(coefficientName);

export const categoryNames = ({ structure }: Testable): string[] =>
  structure.predictors.filter(({ shape }) => shape === "levels").map(({ name }) => name);

/** The settings, with every name one that the model has. */
export function choicesOf(settings: TestSettings, model: Testable) {
  const names = coefficientNames(model);
  const slopes = names.filter((name) => !name.endsWith("(Intercept)"));
  const among = (all: readonly string[], ...wanted: (string | undefined)[]) =>
    wanted.find((name) => name !== undefined && all.includes(name)) ?? all[0] ?? "";
  const others = (all: readonly string[], taken: string) => all.filter((name) => name !== taken);
  const usual = slopes.length > 1 ? slopes : names;
  const first = among(names, settings.pair[0], usual[0]);
  const factor = among(categoryNames(model), settings.factor);
  const terms = model.termLabels.filter((term) => settings.terms.includes(term));
  return {
    ...settings,
    coefficient: among(names, settings.coefficient, slopes[0]),
    pair: [first, among(others(names, first), settings.pair[1], usual[1], usual[0])] as const,
    factor,
    by: settings.by === "" ? "" : among(others(categoryNames(model), factor), settings.by),
    terms: terms.length > 0 ? terms : model.termLabels.slice(-1),
    hypothesis:
      settings.hypothesis ?? `${(slopes.length ? slopes : names).slice(-2).join(" = ")} = 0`,
  };
}

export type TestChoices = ReturnType<typeof choicesOf>;

export const renamedInTests = (tests: TestSettings, renamed: Renaming): TestSettings => ({
  ...tests,
  coefficient: tests.coefficient && renamed.term(tests.coefficient),
  pair: tests.pair.map(renamed.term),
  factor: renamed.name(tests.factor),
  by: renamed.name(tests.by),
  terms: tests.terms.map(renamed.term),
  hypothesis: tests.hypothesis && renamed.term(tests.hypothesis),
});
