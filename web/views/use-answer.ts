import { useSignal } from "@preact/signals";
import { type Inputs, useLayoutEffect } from "preact/hooks";
import type { Ask } from "../engine/client";
import type { Request } from "../engine/request";
import { type Answer, useStore } from "./store";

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
  const answer = useSignal<Answer<Value>>({ pending: true });
  useLayoutEffect(() => request && store.follow(request, task, answer), [request, ...inputs]);
  return answer.value;
}
