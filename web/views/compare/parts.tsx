// The pieces that the three panes are laid out with.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Plot } from "../../plots/description";
import type { Answer } from "../answers";
import { LinkedFigure } from "../linking";

/** The result, or why there is none. */
export function Answered<Value>(props: {
  answer: Answer<Value>;
  children: (value: Value) => ComponentChildren;
}) {
  const { value, error, pending } = props.answer;
  if (error) {
    return (
      <p class="message caution" role="status">
        {error.message}
      </p>
    );
  }
  if (value === undefined) return <p class="empty">Calculating…</p>;
  return (
    <div class="compare-stack" aria-busy={pending}>
      {props.children(value)}
    </div>
  );
}

/** It is drawn again only when one of `from` changes. */
export function Drawing(props: { from: unknown[]; draw: () => Plot; children: ComponentChildren }) {
  return (
    <figure class="compare-picture">
      <div class="compare-plot">
        <LinkedFigure plot={useMemo(props.draw, props.from)} />
      </div>
      <figcaption class="hint">{props.children}</figcaption>
    </figure>
  );
}
