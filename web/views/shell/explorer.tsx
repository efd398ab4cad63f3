// The whole explorer: header, model panel, the current view, and dialogs.

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { isHosted } from "../../document/hosted";
import { needsRows } from "../../document/rowless";
import { Glossary } from "../access/glossary";
import { AdoptionNote } from "../compare/adoption-note";
import { onDemand } from "../controls";
import { ModelStandIns, TopStandIns } from "../embed/stand-ins";
import { ModelPanel } from "../model/model-panel";
import { Assignment } from "../presenting/assignment";
import { HostedNote } from "../share/hosted-note";
import { type Store, useStore } from "../store";
import { useAnswer } from "../use-answer";
import { Alert } from "./alert";
import { Announcer } from "./announcer";
import { Busy } from "./busy";
import { Header } from "./header";
import { RowCount } from "./row-count";
import { RowTip } from "./row-tip";
import { Tabs, tabOf, tabsIn } from "./tabs";

const RowlessPanel = onDemand(async () => (await import("../rowless/rowless")).RowlessPanel);
const NeedsRows = onDemand(async () => (await import("../rowless/rowless")).NeedsRows);
const MomentsView = onDemand(async () => (await import("../moments/moments-view")).MomentsView);
const Dialogs = onDemand(async () => (await import("./dialogs")).Dialogs);

/** Whether the event belongs to a field that is being typed in. */
const isTyping = (event: Event) =>
  event
    .composedPath()
    .some(
      (target) =>
        target instanceof HTMLElement &&
        target.matches("textarea, input:not([type=checkbox], [type=radio], [type=range]), dialog"),
    );

/** Opens a pasted file or table, unless the paste was meant for a field. */
export function handlePaste(store: Store, event: ClipboardEvent): void {
  if (event.defaultPrevented || isTyping(event) || !store.allows("source")) return;
  // A spreadsheet also puts a picture of its cells on the clipboard, so text comes first.
  const origin = event.clipboardData?.getData("text/plain") || event.clipboardData?.files[0];
  if (!origin) return;
  event.preventDefault();
  store.dialog.value = { kind: "import", origin };
}

export function handleUndoKeys(store: Store, event: KeyboardEvent): void {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  if (event.defaultPrevented || isTyping(event)) return;
  event.preventDefault();
  key === "y" || event.shiftKey ? store.redo() : store.undo();
}

function useDropping(store: Store) {
  const over = useSignal(false);
  if (!store.allows("source")) return {};
  return {
    "data-dropping": over.value ? "" : undefined,
    onDragOver(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      over.value = true;
    },
    onDragLeave() {
      over.value = false;
    },
    onDrop(event: DragEvent) {
      over.value = false;
      const origin = event.dataTransfer?.files[0];
      if (!origin) return;
      event.preventDefault();
      store.dialog.value = { kind: "import", origin };
    },
  };
}

export function Explorer() {
  const store = useStore();
  const { view, source, projector, moments } = store.parts;
  const { Content, title } = tabOf(view);
  const fit = useAnswer(store.restingRequests.model.value, (ask) => ask.model.droppedRows());
  const awaitsTyping = view === "data" && store.overview.value.value?.rowCount === 0;
  const refusal = awaitsTyping ? undefined : fit.error;
  const hasPickers = !moments && store.hasPanel("model") && store.allows("model");
  const heading = useRef<HTMLHeadingElement>(null);
  const isRowless = source.kind === "model";
  const hasTabs = tabsIn(store.embedding.value).length > 1;
  return (
    <div
      class="explorer"
      data-projector={projector || undefined}
      data-no-pickers={hasPickers ? undefined : ""}
      {...useDropping(store)}
    >
      {hasPickers && (
        <button type="button" class="skip" onClick={() => heading.current?.focus()}>
          Skip to the results
        </button>
      )}
      {store.hasPanel("toolbar") && <Header />}
      <Alert />
      {hasPickers && (isRowless ? <RowlessPanel /> : <ModelPanel refusal={refusal} />)}
      <main>
        <h2 ref={heading} class="unseen" tabIndex={-1}>
          Results
        </h2>
        <Assignment />
        {isHosted(source) && <HostedNote source={source} />}
        {moments ? (
          <>
            <MomentsView />
            <Glossary />
          </>
        ) : (
          <>
            <div class="view-top" data-no-tabs={hasTabs ? undefined : ""}>
              {hasTabs && <Tabs />}
              <TopStandIns />
              {!isRowless && <RowCount dropped={fit.error ? undefined : fit.value} />}
              <Glossary />
            </div>
            <section role={hasTabs ? "tabpanel" : undefined} aria-label={title}>
              <AdoptionNote />
              {isRowless && needsRows(view) ? <NeedsRows /> : <Content />}
            </section>
            {!hasPickers && <ModelStandIns refusal={refusal} />}
          </>
        )}
      </main>
      <RowTip fitted={fit.request} />
      <Busy />
      <Announcer />
      {store.dialog.value && <Dialogs />}
    </div>
  );
}
