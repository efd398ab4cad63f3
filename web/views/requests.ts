// The requests that a document makes of the engine, as signals.
import { computed, type ReadonlySignal } from "@preact/signals";
import { type ExplorerDocument, requestOf } from "../document/document";
import { partsOf } from "../document/parts";
import type { Request } from "../engine/request";

/** A signal of the request that changes only when one of these parts of the document does. */
function requestOver(
  document: ReadonlySignal<ExplorerDocument>,
  parts: (keyof ExplorerDocument)[],
) {
  const watched = partsOf(document);
  return computed(() => {
    for (const part of parts) watched[part];
    return requestOf(document.peek());
  });
}

/** `live`, but for its changes during a gesture. */
export function atRest(live: ReadonlySignal<Request>, moving: ReadonlySignal<boolean>) {
  let last: Request | undefined;
  return computed(() => {
    if (!moving.value || !last) last = live.value;
    return last;
  });
}

const dataParts = [
  "source",
  "simulation",
  "edits",
  "computed",
  "references",
  "filter",
  "excluded",
  "deleted",
] as const;

export const requestsOf = (document: ReadonlySignal<ExplorerDocument>) => ({
  table: requestOver(document, [...dataParts]),
  model: requestOver(document, [
    ...dataParts,
    "formula",
    "contrasts",
    "level",
    "fitting",
    "shownResponse",
  ]),
});
