// Back and Forward. Opening data, a view or a step of a lesson makes an entry; any other change only updates it.
import type { ExplorerDocument, Source } from "../document/document";

/**
 * The address follows at once, so that a reload finds the work. But Safari refuses more than 100
 * changes of it in 30 seconds, so after a `burst` of them, they are `gap` milliseconds apart.
 */
const pace = { burst: 30, gap: 500 };

/** An entry's state. It holds no data: `visit` stands for one opening of a source. */
interface Entry {
  visit: string;
  page: Pick<ExplorerDocument, "view" | "dataPane" | "check" | "lesson" | "step">;
}

const isNewlyKept = (address: string) => address.includes("#work=") && address !== location.href;

export class Navigation {
  readonly #visits = new WeakMap<Source, string>();
  /** Each visit's latest document, so that going back to a view undoes no work. */
  readonly #latest = new Map<string, ExplorerDocument>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Changes are numbered. One that is not after `#overtaken` is out of date. */
  #turn = 0;
  #overtaken = 0;
  /** When a whole burst is allowed again. */
  #rested = 0;

  /** The document of the current entry, at that entry's page. `read` gives that of its address. */
  async document(read: () => Promise<ExplorerDocument>): Promise<ExplorerDocument> {
    this.#cancelUpTo(this.#turn);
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
    const turn = ++this.#turn;
    const address = new URL(`#${await link}`, location.href).href;
    if (turn <= this.#overtaken) return;
    this.#cancelUpTo(turn);
    const isSameEntry = JSON.stringify(history.state) === JSON.stringify(entry);
    if (isSameEntry && address === location.href) return;
    const write = () => {
      this.#rested = Math.max(this.#rested, performance.now()) + pace.gap;
      // An entry with no state is a link that could not be opened, and is not worth going back to.
      history[isSameEntry || !history.state ? "replaceState" : "pushState"](entry, "", address);
    };
    const wait = this.#rested - performance.now() - pace.burst * pace.gap;
    // Other data, or data that was just kept, never waits: a reload would show that from before it.
    if (wait > 0 && history.state?.visit === entry.visit && !isNewlyKept(address)) {
      this.#timer = setTimeout(write, wait);
    } else write();
  }

  /** Back then looks for these documents at their addresses. */
  forget(isGone: (document: ExplorerDocument) => boolean): void {
    for (const [visit, document] of this.#latest) if (isGone(document)) this.#latest.delete(visit);
  }

  #cancelUpTo(turn: number): void {
    clearTimeout(this.#timer);
    this.#overtaken = turn;
  }

  #entryOf(document: ExplorerDocument): Entry {
    const { source, view, dataPane, check, lesson, step } = document;
    const visit = this.#visits.get(source) ?? Math.random().toString(36).slice(2);
    this.#visits.set(source, visit);
    this.#latest.set(visit, document);
    return { visit, page: { view, dataPane, check, lesson, step } };
  }
}
