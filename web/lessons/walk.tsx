// One lesson, step by step. Each step has a store of its own, which lasts as long as the lesson.

import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { ExplorerDocument } from "../document/document";
import { allPanels, wholeExplorer } from "../document/embedding";
import { asRefusal } from "../engine/refusal";
import { Glossary } from "../views/access/glossary";
import { onDemand } from "../views/controls";
import { Alert } from "../views/shell/alert";
import { Announcer } from "../views/shell/announcer";
import { handleUndoKeys } from "../views/shell/explorer";
import { RowTip } from "../views/shell/row-tip";
import { Store, StoreContext, useStore } from "../views/store";
import { type Lesson, lessons } from "./catalogue";
import type { Step } from "./step";
import { useHeading } from "./use-heading";

const Dialogs = onDemand(async () => (await import("../views/shell/dialogs")).Dialogs);

function Question({ text }: { text: string }) {
  return (
    <h2 ref={useHeading<HTMLHeadingElement>()} tabIndex={-1} class="question">
      {text}
    </h2>
  );
}

function Stage({ store, step: { Body } }: { store: Store; step: Step }) {
  useLayoutEffect(() => store.start(), [store]);
  return (
    <StoreContext.Provider value={store}>
      <Alert />
      <Body />
      <RowTip fitted={store.requests.model.value} />
      <Announcer />
      {store.dialog.value && <Dialogs />}
    </StoreContext.Provider>
  );
}

export function Walk({ lesson, steps }: { lesson: Lesson; steps: readonly Step[] }) {
  const outer = useStore();
  const at = Math.min(outer.document.value.step ?? 1, steps.length) - 1;
  const step = steps[at];
  const stores = useSignal<ReadonlyMap<number, Store>>(new Map());
  const problem = useSignal("");
  /** The last step's document, as each step found it. */
  const origins = useMemo(() => new Map<number, ExplorerDocument | undefined>(), []);
  const before = stores
    .peek()
    .get(at - 1)
    ?.document.peek();
  const isOutdated = step?.carriesOn && origins.get(at) !== before;
  const kept = stores.value.get(at);
  const store = isOutdated ? undefined : kept;
  const report = (error: unknown) => (problem.value = asRefusal(error).message);

  async function begin() {
    problem.value = "";
    const document = await step?.start(before);
    if (!document) return;
    origins.set(at, before);
    const own = new Store(document, outer.host);
    // Its plots can be saved only where the explorer's can.
    if (!outer.hasPanel("toolbar"))
      own.embedding.value = {
        ...wholeExplorer,
        panels: allPanels.filter((panel) => panel !== "toolbar"),
      };
    stores.value = new Map(stores.peek()).set(at, own);
  }
  useEffect(() => void (store || begin().catch(report)), [at]);

  async function explore() {
    const document = store?.document.peek();
    if (!document) return;
    const { projector } = outer.document.peek();
    outer.open({ ...((await step?.opens?.(document)) ?? document), projector });
  }

  // A new store starts the step's components afresh, with whatever they held.
  const stage = useMemo(
    () => store && step && <Stage key={store} store={store} step={step} />,
    [store],
  );
  const goTo = (index: number) => outer.show({ step: index > 0 ? index + 1 : undefined });
  const isLast = at === steps.length - 1;
  const next = outer.hasPanel("toolbar") ? lessons[lessons.indexOf(lesson) + 1] : undefined;
  return (
    <main onKeyDown={(event) => store && handleUndoKeys(store, event)}>
      <Question key={at} text={step?.question ?? ""} />
      {problem.value && (
        <p class="message problem" role="alert">
          {problem.value}
        </p>
      )}
      <div class="stage">{stage}</div>
      <nav key={at} aria-label="Steps">
        <button type="button" disabled={at === 0} onClick={() => goTo(at - 1)}>
          Back
        </button>
        <span class="dots">
          {steps.map(({ question }, index) => (
            <button
              type="button"
              aria-label={`Step ${index + 1}: ${question}`}
              aria-current={index === at ? "step" : undefined}
              onClick={() => goTo(index)}
            >
              {index + 1}
            </button>
          ))}
        </span>
        {!isLast && (
          <button type="button" class="primary" onClick={() => goTo(at + 1)}>
            Next
          </button>
        )}
        <span class="spacer" />
        <Glossary />
        <button type="button" class="quiet" onClick={() => begin().catch(report)}>
          Start over
        </button>
        {outer.allows("source") && (
          <button
            type="button"
            class={isLast ? "primary" : "quiet"}
            onClick={() => explore().catch(report)}
          >
            Open this in the explorer
          </button>
        )}
        {isLast && next && (
          <button type="button" onClick={() => outer.show({ lesson: next.id, step: undefined })}>
            Next lesson
          </button>
        )}
      </nav>
    </main>
  );
}
