// Back and Forward. Opening data, a view or a step of a lesson makes an entry; any other change only updates it.
import type { ExplorerDocument, Source } from "../document/document";

/** In milliseconds. Browsers refuse a page that changes its address at every keystroke. */
const delay = 150;

/** An entry's state. It holds no data: `visit` stands for one opening of a source. */
interface Entry {
  visit: string;
  page: Pick<ExplorerDocument, "view" | "dataPane" | "check" | "lesson" | "step">;
}

export class Navigation {
  readonly #visits = new WeakMap<Source, string>();
  /** Each visit's latest document, so that going back to a view undoes no work. */
  readonly #latest = new Map<string, ExplorerDocument>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #turn = 0;

  /** The document of the current entry, at that entry's page. `read` gives that of its address. */
  async document(read: () => Promise<ExplorerDocument>): Promise<ExplorerDocument> {
    this.#cancel();
    const entry: Entry | null = history.state;
    if (!entry) return read();
    const document = this.#latest.get(entry.visit) ?? (await read());
    this.#visits.set(document.source, entry.visit);
    return { ...document, ...entry.page };
  }

  /** Makes the current entry the document's, and leaves its address alone. */
  arrive(document: ExplorerDocument): void {
    history.replaceState(this.#entryOf(document), "");
  }

  /** Follows a change. `link` is the document's address, after the "#". */
  async record(document: ExplorerDocument, link: Promise<string>): Promise<void> {
    const entry = this.#entryOf(document);
    const turn = this.#cancel();
    const address = `#${await link}`;
    if (turn !== this.#turn) return;
    this.#timer = setTimeout(() => {
      // An entry with no state is a link that could not be opened, and is not worth going back to.
      const stays = !history.state || JSON.stringify(history.state) === JSON.stringify(entry);
      history[stays ? "replaceState" : "pushState"](entry, "", address);
    }, delay);
  }

  /** Back then looks for these documents at their addresses. */
  forget(isGone: (document: ExplorerDocument) => boolean): void {
    for (const [visit, document] of this.#latest) if (isGone(document)) this.#latest.delete(visit);
  }

  #cancel(): number {
    clearTimeout(this.#timer);
    return ++this.#turn;
  }

  #entryOf(document: ExplorerDocument): Entry {
    const { source, view, dataPane, check, lesson, step } = document;
    const visit = this.#visits.get(source) ?? Math.random().toString(36).slice(2);
    this.#visits.set(source, visit);
    this.#latest.set(visit, document);
    return { visit, page: { view, dataPane, check, lesson, step } };
  }
}
