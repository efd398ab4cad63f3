import { useSignal } from "@preact/signals";
import { type Inputs, useLayoutEffect, useMemo } from "preact/hooks";
import type { Ask } from "../engine/client";
import type { Request } from "../engine/request";
import type { Answer } from "./answers";
import { useStore } from "./store";

/**
 * Asks the engine, and asks again when the document's table or model changes, or one of `inputs`.
 * `about` may instead be a request of one's own, such as that of another answer.
 */
export function useAnswer<Value>(
  about: "table" | "model" | Request | undefined,
  task: (ask: Ask) => Promise<Value>,
  inputs: Inputs = [],
): Answer<Value> {
  const store = useStore();
  const request = typeof about === "string" ? store.requests[about].value : about;
  const settled = useSignal<Answer<Value>>({ pending: true });
  const target = useMemo(() => {
    let answer = settled.peek();
    return {
      peek: () => answer,
      /** Pending from the render that asks, which spares the view a second one to say so. */
      expect() {
        answer = { ...answer, pending: true };
      },
      set value(next: Answer<Value>) {
        answer = next;
        settled.value = next;
      },
    };
  }, []);
  useMemo(() => request && target.expect(), [request, ...inputs]);
  useLayoutEffect(
    () => request && store.answers.follow(request, task, target),
    [request, ...inputs],
  );
  settled.value;
  return target.peek();
}
