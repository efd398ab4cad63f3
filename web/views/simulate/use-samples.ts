// Many samples from the document's true model, or from its fit taken for the truth.

import { useMemo } from "preact/hooks";
import type { ExplorerDocument } from "../../document/document";
import { columnEdits } from "../../document/simulated";
import { allOf } from "../../engine/all-of";
import type { Ask } from "../../engine/client";
import type { Result } from "../../engine/core";
import { type KnownColumn, readableTerm } from "../../text/terms";
import type { Answer } from "../answers";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";

export type Samples = Result<"samples">;
export type Estimand = Samples["coefficients"][number];

/** An estimand, with its place in a link and its name for the reader. */
export interface Target extends Estimand {
  id: string;
  kind: "coefficient" | "mean" | "new";
  name: string;
}

export interface Drawn extends Samples {
  structure: Result<"structure">;
  targets: Target[];
  target: Target;
  shown: number;
  /** The fit's own residual standard deviation. */
  sigma: number | null;
}

const places = [
  ["low", "the lowest"],
  ["middle", "a middle"],
  ["high", "the highest"],
] as const;

function targetsOf(samples: Samples, response: string, columns: KnownColumn[]): Target[] {
  const atRows = (kind: "mean" | "new", noun: string, list: Estimand[]) =>
    list.map((each, k): Target => {
      const [id, words] = places[k] ?? places[1];
      const where = samples.placedBy ? `at ${words} ${samples.placedBy}` : `in row ${each.row}`;
      return { ...each, id: `${kind}-${id}`, kind, name: `${noun} ${response} ${where}` };
    });
  return [
    ...samples.coefficients.map((each): Target => {
      const name =
        each.term === "(Intercept)"
          ? "Intercept"
          : `Coefficient of ${readableTerm(each.term, columns)}`;
      return { ...each, id: each.term, kind: "coefficient", name };
    }),
    ...atRows("mean", "Mean", samples.means),
    ...atRows("new", "New", samples.newValues),
  ];
}

function truthOf({ source, simulation, simulating }: ExplorerDocument, terms: string[]) {
  if (source.kind === "simulated") return { truth: simulation };
  const { seed, sd, curvature, law, unequal, autocorrelation, outliers } = simulation;
  const given = simulating.coefficients.filter(({ term }) => terms.includes(term));
  const coefficients = Object.fromEntries(given.map(({ term, value }) => [term, value]));
  const errors = { noise: sd, curvature, law, unequal, autocorrelation, outliers };
  return { pretend: { seed, coefficients, ...errors } };
}

async function drawnOf({ model }: Ask, document: ExplorerDocument): Promise<Drawn> {
  const { count, target: wanted, shown = document.simulation.sample } = document.simulating;
  const { structure, coefficients, summary } = await allOf({
    structure: model.structure(),
    coefficients: model.coefficients(),
    summary: model.summary(),
  });
  const terms = coefficients.filter(({ estimate }) => estimate !== null).map(({ term }) => term);
  const along = structure.predictors.find(
    ({ name, shape }) => name === wanted && shape !== "levels",
  );
  const query = { ...truthOf(document, terms), count, shown, along: along?.name };
  const samples = await model.samples(query);
  const targets = targetsOf(
    samples,
    structure.response.text,
    structure.predictors.map(({ name, shape }) => ({ name, isCategory: shape === "levels" })),
  );
  const target =
    targets.find(({ id }) => id === wanted) ?? targets.find(({ id }) => id !== "(Intercept)");
  return { ...samples, structure, targets, target: target as Target, shown, sigma: summary.sigma };
}

/** Cells that were changed in a simulated sample are no part of its true model, and are put back. */
export function useSamples(): Answer<Drawn> {
  const store = useStore();
  const document = store.document.value;
  const fitted = store.requests.model.value;
  const request = useMemo(
    () => (fitted.simulation ? { ...fitted, edits: columnEdits(document) } : fitted),
    [fitted],
  );
  return useAnswer(request, (ask) => drawnOf(ask, document), [document.simulating]);
}
