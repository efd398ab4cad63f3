// What the topics of the Tests view are given, and the parts that they are laid out with.

import type { ComponentChildren, ComponentType } from "preact";
import { type Inputs, useMemo } from "preact/hooks";
import type { Part } from "../../document/presenting";
import type { Testable, TestChoices, TestSettings } from "../../document/tests";
import type { Ask } from "../../engine/client";
import type { Message } from "../../engine/core";
import type { Offer, Summary } from "../../engine/model";
import type { Request } from "../../engine/request";
import type { Plot } from "../../plots/description";
import type { Sentence, Wording } from "../../text/sentences";
import { Term } from "../access/term";
import type { Answer } from "../answers";
import { LinkedFigure } from "../linking";
import { Hideable } from "../presenting/hiding";
import { useAnswer } from "../use-answer";
import { Words } from "../words";

export interface TestedModel extends Testable {
  offers: readonly Offer[];
  summary: Summary;
  warnings: readonly Message[];
}

export interface TopicProps {
  model: TestedModel;
  request: Request;
  choices: TestChoices;
  wording: Wording;
  /** One step of undo. */
  choose(changes: Partial<TestSettings>): void;
}

export interface Topic {
  /** As links hold it. */
  id: string;
  title: string;
  /** It is listed only for a model that offers all of these, */
  needs: readonly Offer[];
  /** and that passes this test. */
  suits?(model: TestedModel): boolean;
  Content: ComponentType<TopicProps>;
}

/** A result, with the model and the choices that it answers, so that none of them runs ahead. */
export type Answered<Value> = Pick<TopicProps, "model" | "choices" | "wording"> & { result: Value };

export function useResult<Value>(
  { model, request, choices, wording }: TopicProps,
  task: (model: Ask["model"]) => Promise<Value>,
  inputs: Inputs = [],
): Answer<Answered<Value>> {
  const answer = useAnswer(
    request,
    async (ask) => ({ model, choices, result: await task(ask.model) }),
    inputs,
  );
  const { value } = answer;
  const shown = useMemo(
    () => value && { ...value, wording: { ...wording, structure: value.model.structure } },
    [value, wording],
  );
  return { ...answer, value: shown };
}

/** The result, or why there is none. `keeps` leaves the last one in sight, as while typing. */
export function Outcome<Value>(props: {
  answer: Answer<Value>;
  keeps?: boolean;
  children: (value: Value) => ComponentChildren;
}) {
  const { value, error, pending } = props.answer;
  return (
    <>
      {error && (
        <p class="message caution" role="status">
          {error.message}
        </p>
      )}
      {value !== undefined && (!error || props.keeps) && (
        <div class="test-outcome" data-outdated={error ? "" : undefined} aria-busy={pending}>
          {props.children(value)}
        </div>
      )}
    </>
  );
}

/** Words and tables, to stand beside a picture. */
export const Reading = ({ children }: { children: ComponentChildren }) => (
  <div class="test-reading">{children}</div>
);

/** It is drawn again only when `from` changes. `rows` gives it the height for that many levels. */
export function Picture(props: {
  from: unknown;
  draw: () => Plot;
  caption: ComponentChildren;
  rows?: number;
  hiddenWith?: readonly Part[];
}) {
  const plot = useMemo(props.draw, [props.from]);
  const height = props.rows && `${Math.min(44, Math.max(9, 5 + 2.2 * props.rows))}em`;
  return (
    <Hideable part={props.hiddenWith ?? ["numbers", "fit"]}>
      <figure class="test-picture">
        <div class="test-plot" style={height ? { height } : undefined}>
          <LinkedFigure plot={plot} />
        </div>
        <figcaption class="hint">{props.caption}</figcaption>
      </figure>
    </Hideable>
  );
}

export const Conclusion = ({ sentence }: { sentence: Sentence }) =>
  sentence.length === 0 ? null : (
    <Hideable part={["sentences", "verdicts"]}>
      <p class="conclusion" role="status">
        <Words sentence={sentence} />
      </p>
    </Hideable>
  );

export function Hypotheses(props: { nothing: ComponentChildren; something: ComponentChildren }) {
  return (
    <dl class="hypotheses">
      <dt>
        <Term>H₀</Term>
      </dt>
      <dd>{props.nothing}</dd>
      <dt>
        <Term>Hₐ</Term>
      </dt>
      <dd>{props.something}</dd>
    </dl>
  );
}

/** Why a statistic is missing. */
export const NoTest = ({ model }: { model: TestedModel }) => (
  <p class="message caution">
    {model.summary.sigma === 0 || model.summary.dfResidual === 0
      ? "The fit is exact, so there is no scatter to test against."
      : "The covariance of the coefficients is singular here, as with fewer clusters than " +
        "coefficients tested, so there is no test. Test fewer at once."}
  </p>
);

export const AliasedNote = () => (
  <p class="message caution">
    The data cannot settle this alone, because some columns are aliased. The answer holds for the
    model without those columns, and would change if others had been left out.
  </p>
);

export const Controls = ({ children }: { children: ComponentChildren }) => (
  <div class="test-controls no-report">{children}</div>
);

export const asChoices = (names: readonly string[], textOf = (name: string) => name) =>
  names.map((name) => [name, textOf(name)] as const);

export const predictorNamed = ({ structure }: Wording, name: string) =>
  structure.predictors.find((predictor) => predictor.name === name);
