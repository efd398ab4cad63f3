import type { ComponentChildren } from "preact";
import { QueryRefusal } from "../engine/client";
import type { Answer } from "./answers";
import { useStore } from "./store";

/** Shows the last good result of a model, and says so when the current one was refused. */
export function Staleness({
  answer,
  children,
}: {
  answer: Answer<unknown>;
  children?: ComponentChildren;
}) {
  const { value, request, error, pending, flowing } = answer;
  const store = useStore();
  if (value === undefined) {
    if (error instanceof QueryRefusal) return <p class="empty">{error.message}</p>;
    const place = store.hasPanel("model") && store.allows("model") ? "under the formula" : "below";
    return (
      <p class="empty">
        {error ? `There is no fit to show yet. The note ${place} says why.` : "Fitting…"}
      </p>
    );
  }
  // A note that came and went during a drag would move the plot from under the pointer.
  const isMoving = store.moving.value;
  return (
    <div
      class="result"
      data-stale={error ? "" : undefined}
      data-flowing={isMoving || flowing ? "" : undefined}
      aria-busy={pending || isMoving}
    >
      {error && !isMoving && (
        <p class="stale-note">
          Out of date: this is the last model that fitted, <code>{request?.formula}</code>
        </p>
      )}
      {children}
    </div>
  );
}
