// The session of an element in someone else's page, which tells that page of each fit and lesson.
import { effect, signal } from "@preact/signals";
import type { ExplorerDocument } from "../document/document";
import type { Ask } from "../engine/client";
import type { Answer } from "../views/answers";
import type { Host } from "../views/store";
import type { ElementEvents } from "./element-types.js";
import { Session } from "./session";

export { readWishes } from "./embedded-document";

const resultsOf = async ({ model }: Ask) => ({
  coefficients: await model.coefficients(),
  summary: await model.summary(),
  warnings: await model.warnings(),
});

/** A sandboxed frame may not submit forms, even those that only a script takes up. */
function submitByScript(event: MouseEvent): void {
  const submitter = (event.target as Element).closest("button");
  if (submitter?.type !== "submit" || !submitter.form) return;
  event.preventDefault();
  if (!submitter.form.reportValidity()) return;
  submitter.form.dispatchEvent(new SubmitEvent("submit", { submitter, cancelable: true }));
}

export class EmbeddedSession extends Session {
  constructor(first: ExplorerDocument, host: Host) {
    super(first, host);
    // A click anywhere gives it the focus, so that the keys and pastes that follow are its own.
    this.enclosure.tabIndex = -1;
    this.takeInputFrom(this.enclosure);
    this.enclosure.addEventListener("click", submitByScript);
  }

  override mount(root: ShadowRoot): () => void {
    const { store } = this;
    const emit = <Type extends keyof ElementEvents>(
      type: Type,
      detail: ElementEvents[Type]["detail"],
    ) => root.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
    const answer = signal<Answer<Awaited<ReturnType<typeof resultsOf>>>>({ pending: true });
    const stops = [
      super.mount(root),
      effect(() => store.followShown(store.restingRequests.model, resultsOf, answer)),
      effect(() => {
        const { lesson, step = 1 } = store.parts;
        // A listener may change the document, which an effect must not see done.
        if (lesson !== undefined) queueMicrotask(() => emit("lesson", { lesson, step }));
      }),
      answer.subscribe(({ value, request, error, pending }) => {
        if (pending) return;
        if (error) emit("refusal", { kind: error.kind, message: error.message });
        else if (value) emit("fit", { formula: request?.formula ?? "", ...value });
      }),
    ];
    return () => {
      for (const stop of stops.reverse()) stop();
    };
  }
}
