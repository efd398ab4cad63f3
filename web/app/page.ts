// The script of index.html: the element at full window, tied to the address bar and to storage.
import {
  type ExplorerDocument,
  exampleDocument,
  hasOwnRows,
  type Source,
  titleOf,
} from "../document/document";
import { packedLink, plainLink, readLink } from "../document/link";
import type { Shelf } from "../document/shelf";
import { Refusal } from "../engine/refusal";
import { asRefusal } from "../views/store";
import { RegressionExplorer } from "./element";
import { listWork, loadWork, newPlace, type Place, removeWork, saveWork } from "./storage";

/** A larger file is kept only once it is edited, since its owner has it. */
const largestKeptUnedited = 20e6;
/** In milliseconds. Browsers refuse a page that changes its address at every keystroke. */
const addressDelay = 150;

/** Each source that is opened gets a place of its own, so opening one never overwrites another. */
const places = new WeakMap<Source, Place>();
/** Documents that storage or the address already holds. */
const unchanged = new WeakSet<ExplorerDocument>();

async function keptDocument(id: string): Promise<ExplorerDocument> {
  const kept = await loadWork(id).catch(() => undefined);
  if (!kept) {
    throw new Refusal(
      "link",
      "This address names work that is kept only in the browser where it was made, and it is not here. To send a model to someone, use Share.",
    );
  }
  places.set(kept.document.source, kept.place);
  return kept.document;
}

/** What the address asks for. With none, it is the latest kept work, or the first example. */
async function addressedDocument(): Promise<ExplorerDocument> {
  const link = location.hash.slice(1);
  if (link && !link.startsWith("work=")) return readLink(link);
  const id = link.slice("work=".length) || (await listWork().catch(() => []))[0]?.id;
  return id ? keptDocument(id) : exampleDocument();
}

function isWorthKeeping(current: ExplorerDocument): boolean {
  const { source, edits, computed } = current;
  const text = source.kind === "text" ? source.file.text : "";
  const isLarge = text instanceof Blob && text.size > largestKeptUnedited;
  return (
    places.has(source) || edits.length + computed.length > 0 || (hasOwnRows(current) && !isLarge)
  );
}

/** The user's rows never go into the address: it names their place in storage instead. */
async function addressOf(current: ExplorerDocument): Promise<string> {
  const { source } = current;
  if (!isWorthKeeping(current)) {
    return source.kind === "example" ? (plainLink(current) ?? packedLink(current, source)) : "";
  }
  const place = places.get(source) ?? newPlace();
  places.set(source, place);
  if (!unchanged.delete(current)) await saveWork(current, place);
  return `work=${place.id}`;
}

function start(first: ExplorerDocument, problem: string | null): void {
  const shelf: Shelf = {
    list: listWork,
    open: (id) => open(keptDocument(id)),
    async remove(ids) {
      // The open work would only be kept again at its next change, so it closes too.
      const openId = places.get(store.document.peek().source)?.id;
      if (openId && ids.includes(openId)) store.open(exampleDocument());
      await removeWork(ids);
    },
  };
  const element = new RegressionExplorer(first, {
    address: location.href.replace(/#.*/, ""),
    shelf,
  });
  const { store } = element;
  store.alert.value = problem;

  async function open(coming: Promise<ExplorerDocument>) {
    try {
      const next = await coming;
      unchanged.add(next);
      store.open(next);
      store.alert.value = null;
    } catch (error) {
      store.alert.value = asRefusal(error).message;
    }
  }

  let toldOfStorage = false;
  let addressTimer: ReturnType<typeof setTimeout> | undefined;
  async function record(current: ExplorerDocument) {
    document.title = `${titleOf(current)} · Regression Explorer`;
    // A link that was just opened stays in the address, and is kept only once it is changed.
    if (!places.has(current.source) && unchanged.delete(current)) return;
    const link = await addressOf(current).catch(() => {
      if (!toldOfStorage && current.edits.length > 0) {
        store.alert.value =
          "This browser is not keeping your changes. Use Share to keep them as a link.";
        toldOfStorage = true;
      }
      return "";
    });
    if (store.document.peek() !== current) return;
    clearTimeout(addressTimer);
    addressTimer = setTimeout(() => history.replaceState(null, "", `#${link}`), addressDelay);
  }

  unchanged.add(first);
  store.document.subscribe(record);
  addEventListener("hashchange", () => {
    clearTimeout(addressTimer);
    open(addressedDocument());
  });
  element.takeInputFrom(document.body);
  document.body.replaceChildren(element);
}

addressedDocument().then(
  (first) => start(first, null),
  (error) => start(exampleDocument(), `${asRefusal(error).message} An example is shown instead.`),
);
