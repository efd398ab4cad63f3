// The element at full window, tied to the address bar and to storage.
import { type ExplorerDocument, exampleDocument, titleOf } from "../document/document";
import type { Shelf } from "../document/shelf";
import { asRefusal } from "../engine/refusal";
import { openLink } from "../views/open-link";
import { typedAddress } from "../views/share/published";
import { RegressionExplorer } from "./element";
import { addressOf, keptDocument, placeOf } from "./keeping";
import { Navigation } from "./navigation";
import { keepForOffline } from "./offline";
import { Session } from "./session";
import { listWork, loadPublishedAddress, removeWork, savePublishedAddress } from "./storage";

/** What the address asks for. With none, it is the latest kept work, or the first example. */
async function addressedDocument(signal?: AbortSignal): Promise<ExplorerDocument> {
  const link = location.hash.slice(1);
  if (!link || link.startsWith("work=")) {
    const id = link.slice("work=".length) || (await listWork().catch(() => []))[0]?.id;
    return id ? keptDocument(id) : exampleDocument();
  }
  const note = Object.assign(document.createElement("p"), { className: "fetching" });
  note.setAttribute("role", "status");
  function onFetch(host: string) {
    note.textContent = `Fetching the data from ${host}…`;
    document.body.append(note);
  }
  return openLink(link, { signal, onFetch }).finally(() => note.remove());
}

function start(navigation: Navigation, first: ExplorerDocument, problem: string | null): void {
  const shelf: Shelf = {
    list: listWork,
    open: (id) => open(keptDocument(id)),
    async remove(ids) {
      const isGone = (work: ExplorerDocument) => ids.includes(placeOf(work)?.id ?? "");
      // The open work would only be kept again at its next change, so it closes too.
      if (isGone(store.document.peek())) store.open(exampleDocument());
      navigation.forget(isGone);
      await removeWork(ids);
    },
  };
  const session = new Session(first, {
    address: location.href.replace(/#.*/, ""),
    shelf,
  });
  const { store } = session;
  store.alert.value = problem;

  /** The document that was just opened, which storage or the address already holds. */
  let opened: ExplorerDocument | undefined = first;
  /** `arrival` is given for one that the address asked for, and is aborted if it asks for another. */
  async function open(coming: Promise<ExplorerDocument>, arrival?: AbortSignal) {
    try {
      const next = await coming;
      if (arrival?.aborted) return;
      if (arrival) navigation.arrive(next);
      // Within one visit only the page changes, which is no step for Undo.
      const isSameVisit = next.source === store.document.peek().source;
      opened = isSameVisit ? undefined : next;
      isSameVisit ? store.show(next) : store.open(next);
      store.alert.value = null;
    } catch (error) {
      if (!arrival?.aborted) store.alert.value = asRefusal(error).message;
    }
  }

  async function entitle(current: ExplorerDocument) {
    let title = current.presenting.title || titleOf(current);
    if (current.lesson !== undefined) {
      const { lessons } = await import("../lessons/catalogue");
      title = lessons.find(({ id }) => id === current.lesson)?.title ?? "Lessons";
    }
    document.title = `${title} · Regression Explorer`;
  }

  let toldOfStorage = false;
  function record(current: ExplorerDocument) {
    entitle(current);
    const isChanged = current !== opened;
    opened = undefined;
    // A link that was just opened stays in the address, and is kept only once it is changed.
    if (!isChanged && !placeOf(current)) return;
    const link = addressOf(current, isChanged).catch(() => {
      if (!toldOfStorage && current.edits.length > 0) {
        store.alert.value =
          "This browser is not keeping your changes. Use Share to keep them as a link or a file.";
        toldOfStorage = true;
      }
      return "";
    });
    navigation.record(current, link);
  }

  if (!problem) navigation.arrive(first);
  store.resting.subscribe(record);
  let arrival = new AbortController();
  addEventListener("popstate", () => {
    arrival.abort();
    arrival = new AbortController();
    const { signal } = arrival;
    store.dialog.value = null;
    open(
      navigation.document(() => addressedDocument(signal)),
      signal,
    );
  });
  session.takeInputFrom(document.body);
  document.body.replaceChildren(new RegressionExplorer(session));
  // Only a release has a service worker.
  if (import.meta.env.MODE === "release") keepForOffline(store);
}

export function startPage(): void {
  const navigation = new Navigation();
  // Until the first document is open, another address can only start the page again.
  const restart = () => location.reload();
  addEventListener("popstate", restart);
  const coming = navigation.document(addressedDocument);
  coming
    .finally(() => removeEventListener("popstate", restart))
    .then(
      (first) => start(navigation, first, null),
      (error) =>
        start(
          navigation,
          exampleDocument(),
          `${asRefusal(error).message} An example is shown instead.`,
        ),
    );
  loadPublishedAddress()
    .then((kept = "") => {
      typedAddress.value = kept;
      typedAddress.subscribe(savePublishedAddress);
    })
    .catch(() => {});
}
