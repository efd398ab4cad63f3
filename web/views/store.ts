// What the views of one element share: the document, and what is passing (pointing, work in hand).
import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ExplorerDocument } from "../document/document";
import {
  type Embedding,
  type Freedom,
  lockBetween,
  onShownView,
  type Panel,
  wholeExplorer,
} from "../document/embedding";
import { History } from "../document/history";
import type { Part } from "../document/presenting";
import type { Shelf } from "../document/shelf";
import { type Ask, dropSupersededWork, holdWorker, onRestart } from "../engine/client";
import type { Request, TextSource } from "../engine/request";
import type { Plot, Pointing, SurfacePlot } from "../plots/description";
import type { FigureProps } from "../plots/figure";
import { RowSet, type Rows } from "../plots/row-set";
import type { SurfaceFigureProps } from "../plots/surface-figure";
import { type Answer, Answers } from "./answers";
import { askOf } from "./ask-of";
import { type Overview, overviewOf } from "./overview";
import { atRest, requestsOf } from "./requests";

/** A figure as it is drawn, and its plot as it was before the document's titles and ranges. */
export type Shown = ({ flat: FigureProps } | { surface: SurfaceFigureProps }) & {
  original: Plot | SurfacePlot;
};

export interface Host {
  /** The page that shared links open, without a "#". */
  address: string;
  shelf?: Shelf;
  /** Whether the views are being drawn for a report, and not for the screen. */
  isPaper?: boolean;
}

/** An import starts from a file, from pasted text, or from a source that is to be read again. */
export type Dialog =
  | { kind: "open" | "share" | "embed" | "export" | "present" }
  | { kind: "plot"; figure: Shown }
  | { kind: "import"; origin: File | string | TextSource };

type Steps = Partial<ExplorerDocument> | Partial<ExplorerDocument>[];

export class Store extends History {
  readonly requests = requestsOf(this.asked);
  /** For what can wait until a drag or slide has ended, and so leave its frames to the rest. */
  readonly restingRequests = {
    table: atRest(this.requests.table, this.moving),
    model: atRest(this.requests.model, this.moving),
  };
  readonly overview = signal<Answer<Overview>>({ pending: true });
  /** The row under the pointer, in whichever plot. */
  readonly pointing = signal<Pointing | null>(null);
  /** The row whose dot was last taken up. */
  readonly heldRow = signal<number | null>(null);
  readonly highlighted = computed(() => this.pointing.value?.row ?? this.heldRow.value);
  /** Brushed rows, by number. */
  readonly selected = signal<Rows>(new Set());
  /** The figures on screen, in order, for Export to offer. */
  readonly shown = new Set<{ current: Shown }>();
  /** The hidden parts that the reader has revealed. No link holds this, so each starts covered. */
  readonly revealed = signal<ReadonlySet<Part>>(new Set());
  readonly dialog = signal<Dialog | null>(null);
  /** A message across the top, such as why a link could not be opened. */
  readonly alert = signal<string | null>(null);
  /** The latest thing for a screen reader to say. */
  readonly announcement = signal({ text: "" });
  readonly answers = new Answers(this.moving);
  /** The panels that the host shows, and the changes that it allows. */
  readonly embedding = signal(wholeExplorer);
  readonly host: Host;
  /** The latest document for which everything was answered. */
  #settled: ExplorerDocument | undefined;
  #checked: Promise<unknown> = Promise.resolve();

  constructor(document: ExplorerDocument, host: Host) {
    super(document);
    this.host = host;
  }

  /** Keeps `overview` current until the returned function is called. */
  start(): () => void {
    const source = computed(() => this.parts.source);
    const hidden = computed(() => this.document.value.presenting.hidden);
    const stops = [
      hidden.subscribe(() => {
        this.revealed.value = new Set();
      }),
      effect(() => this.followShown(this.restingRequests.table, overviewOf, this.overview)),
      this.answers.awaited.subscribe((count) => {
        if (count === 0) this.#settled = this.resting.peek();
      }),
      source.subscribe(() => {
        this.selected.value = new Set();
        this.pointing.value = this.heldRow.value = null;
      }),
      holdWorker(this.answers.sourceIds),
      onRestart((message) => {
        // The worker is shared, and an explorer that was asking nothing lost nothing.
        if (this.answers.awaited.peek() > 0 || this.dialog.peek()) this.alert.value = message;
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** For an effect. It follows nothing while a lesson stands in the document's place. */
  followShown<Value>(
    request: ReadonlySignal<Request>,
    task: (ask: Ask) => Promise<Value>,
    target: Signal<Answer<Value>>,
  ) {
    if (this.parts.lesson !== undefined) return undefined;
    return this.answers.follow(request.value, task, target);
  }

  /** Whether the reader may see this part. A component that asks is drawn again when that changes. */
  shows(part: Part): boolean {
    const hiding = this.parts.presenting.hidden[part];
    return !hiding || (hiding === "untilRevealed" && this.revealed.value.has(part));
  }

  /** Tells a screen reader what a change did. Of several in quick succession, it hears the last. */
  announce(text: string): void {
    this.announcement.value = { text };
  }

  hasPanel(panel: Panel): boolean {
    return this.embedding.value.panels.includes(panel);
  }

  allows(freedom: Freedom): boolean {
    return this.embedding.value.allow.includes(freedom);
  }

  /** Whether no lock stands in the way of these changes. */
  permits(changes: Partial<ExplorerDocument>): boolean {
    const document = this.document.value;
    return !lockBetween(document, { ...document, ...changes }, this.embedding.value);
  }

  /** The host's own change, which no lock stops and no undo takes back. */
  embed(document: ExplorerDocument, embedding: Embedding): void {
    batch(() => {
      this.embedding.value = embedding;
      this.alert.value = null;
      this.startAt(onShownView(document, embedding));
    });
  }

  // Every change comes through these, so a view obeys the locks whether or not it knows of them.
  override open(document: ExplorerDocument, field?: string): void {
    if (this.#admits(document)) super.open(onShownView(document, this.embedding.peek()), field);
  }

  override show(changes: Partial<ExplorerDocument>): void {
    const next = { ...this.document.peek(), ...changes };
    if (this.#admits(next)) super.show(onShownView(next, this.embedding.peek()));
  }

  override preview(changes: Partial<ExplorerDocument>): void {
    if (this.#admits(changes)) super.preview(changes);
  }

  override sketch(changes: Partial<ExplorerDocument>): void {
    if (this.#admits(changes)) super.sketch(changes);
  }

  #admits(changes: Partial<ExplorerDocument>): boolean {
    const before = this.document.peek();
    const lock = lockBetween(before, { ...before, ...changes }, this.embedding.peek());
    if (!lock) return true;
    this.alert.value = lock.message;
    // Drawn again, the control goes back to the document's value.
    super.show({});
    return false;
  }

  /**
   * Makes a change to the data if the engine accepts it, and otherwise rejects with the refusal.
   * Changes are made in the order asked for, each on the document as it then stands. A list of
   * changes makes as many steps of undo, and is refitted only once.
   */
  changeData(
    changesTo: (document: ExplorerDocument, ask: Ask) => Steps | Promise<Steps>,
  ): Promise<void> {
    const { source } = this.document.peek();
    const turn = this.#checked.then(async () => {
      const before = this.document.peek();
      const steps = [await changesTo(before, askOf(before))].flat();
      const after = Object.assign({ ...before }, ...steps);
      const lock = lockBetween(before, after, this.embedding.peek());
      if (lock) throw lock;
      await askOf(after).table.rowCount();
      const now = this.document.peek();
      if (now.source !== source || now.edits !== before.edits) return;
      batch(() => {
        for (const changes of steps) this.change(changes);
      });
    });
    this.#checked = turn.catch(() => {});
    return turn;
  }

  /** Goes back to the last document that was answered in full, and stops the work in hand. */
  cancel(): void {
    if (this.#settled) this.open(this.#settled);
    // Views abort their requests as they render.
    setTimeout(dropSupersededWork, 50);
  }

  /** Leaves rows out of the fit, or takes them back in. */
  setExcluded(rows: Iterable<number>, excluded: boolean): void {
    const before = this.document.peek().excluded;
    const given = rows instanceof RowSet ? rows.list() : [...rows];
    const named = new RowSet(excluded ? given.concat(before) : given);
    this.change({ excluded: excluded ? named.list() : before.filter((row) => !named.has(row)) });
  }
}

export const StoreContext = createContext<Store | null>(null);

export function useStore(): Store {
  const store = useContext(StoreContext);
  if (!store) throw new Error("A view must be inside a StoreContext.");
  return store;
}
