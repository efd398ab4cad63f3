import type { ComponentChildren } from "preact";
import type { Answer } from "./store";

/** Shows the last good result of a model, and says so when the current one was refused. */
export function Staleness({
  answer,
  children,
}: {
  answer: Answer<unknown>;
  children?: ComponentChildren;
}) {
  const { value, request, error, pending } = answer;
  if (value === undefined) {
    return (
      <p class="empty">
        {error ? "There is no fit to show yet. The note under the formula says why." : "Fitting…"}
      </p>
    );
  }
  return (
    <div class="result" data-stale={error ? "" : undefined} aria-busy={pending}>
      {error && (
        <p class="stale-note">
          Out of date: this is the last model that fitted, <code>{request?.formula}</code>
        </p>
      )}
      {children}
    </div>
  );
}
