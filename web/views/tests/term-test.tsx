// What the topics that test a chosen set of terms share.

import type { ComponentChildren } from "preact";
import type { Ask } from "../../engine/client";
import { namesPhrase, termsConclusion } from "../../text/conclusions";
import { unquoted } from "../../text/terms";
import type { Answer } from "../answers";
import { Chip } from "../controls";
import { LevelField } from "../model/level-field";
import { Words } from "../words";
import {
  type Answered,
  Conclusion,
  Controls,
  Hypotheses,
  Outcome,
  type TopicProps,
  useResult,
} from "./topic";

/** One stays chosen. */
export function TermChips({ model, choices: { terms }, choose }: TopicProps) {
  const toggled = (term: string, on: boolean) =>
    on ? [...terms, term] : terms.filter((other) => other !== term);
  return (
    <fieldset class="chips term-chips">
      <legend>Terms to test</legend>
      {model.termLabels.map((term) => (
        <Chip
          on={terms.includes(term)}
          onChange={(on) => (on || terms.length > 1) && choose({ terms: toggled(term, on) })}
        >
          {unquoted(term)}
        </Chip>
      ))}
    </fieldset>
  );
}

export const TermHypotheses = ({ terms }: { terms: readonly string[] }) => (
  <Hypotheses
    nothing={<Words sentence={["Every coefficient of ", ...namesPhrase(terms), " is 0."]} />}
    something="At least one is not."
  />
);

export function useTermTest<Value>(
  props: TopicProps,
  task: (model: Ask["model"], drop: string[], level: number) => Promise<Value>,
) {
  const { terms } = props.choices;
  return useResult(props, (model) => task(model, terms, props.model.structure.level), [
    JSON.stringify(terms),
  ]);
}

/** The choice of terms and of α, and the outcome of `useTermTest`. */
export function TermTest<Value>(props: {
  topic: TopicProps;
  answer: Answer<Answered<Value>>;
  children: (shown: Answered<Value>) => ComponentChildren;
}) {
  return (
    <>
      <Controls>
        <TermChips {...props.topic} />
        <LevelField as="alpha" />
      </Controls>
      <Outcome answer={props.answer}>{props.children}</Outcome>
    </>
  );
}

export function TermConclusion(props: Omit<Answered<unknown>, "result"> & { pValue: number }) {
  const {
    model,
    choices: { terms },
    wording,
    pValue,
  } = props;
  const hasOthers = terms.length < model.termLabels.length;
  return <Conclusion sentence={termsConclusion(pValue, terms, hasOthers, wording)} />;
}
