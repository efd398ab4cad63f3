import { batch, computed, signal } from "@preact/signals";
import type { ExplorerDocument } from "./document";
import { partsOf } from "./parts";

const longestHistory = 500;
/** In milliseconds: keystrokes closer together than this are undone as one. */
const typingPause = 1500;

/** The current document, with undo and redo. */
export class History {
  readonly document;
  /** For reading parts of the document by name: a component is then drawn again only for those. */
  readonly parts;
  readonly #past = signal<ExplorerDocument[]>([]);
  readonly #future = signal<ExplorerDocument[]>([]);
  readonly canUndo = computed(() => this.#past.value.length > 0);
  readonly canRedo = computed(() => this.#future.value.length > 0);
  /** The document from before the gesture in hand, if there is one. */
  readonly #beforeGesture = signal<ExplorerDocument | undefined>(undefined);
  /** Whether a drag or slide is under way. */
  readonly moving = computed(() => this.#beforeGesture.value !== undefined);
  /** The document, but for a gesture that is under way. This is what is kept and told of. */
  readonly resting = computed(() => this.#beforeGesture.value ?? this.document.value);
  readonly #sketched = signal<Partial<ExplorerDocument> | undefined>(undefined);
  /** The document with what is being sketched. This is what the engine is asked about. */
  readonly asked = computed(() =>
    this.#sketched.value
      ? { ...this.document.value, ...this.#sketched.value }
      : this.document.value,
  );
  #last = { field: "", time: 0 };
  #first: ExplorerDocument;

  constructor(document: ExplorerDocument) {
    this.document = signal(document);
    this.parts = partsOf(this.document);
    this.#first = document;
  }

  /** Whether the reader has yet to change anything, even the view. */
  get isUntouched(): boolean {
    return this.document.peek() === this.#first;
  }

  /** One step of undo. Changes that name the same `field` in quick succession share a step. */
  change(changes: Partial<ExplorerDocument>, field = ""): void {
    this.open({ ...this.document.peek(), ...changes }, field);
  }

  /** Replaces the whole document, as one step of undo. */
  open(document: ExplorerDocument, field = ""): void {
    const time = Date.now();
    const continues = field && field === this.#last.field && time - this.#last.time < typingPause;
    this.#last = { field, time };
    batch(() => {
      if (!continues) {
        this.#past.value = [...this.#past.peek().slice(-longestHistory), this.resting.peek()];
      }
      this.#endGesture();
      this.#future.value = [];
      this.document.value = document;
    });
  }

  /** One frame of a drag or slide. The views follow it, and `commit` or `abandon` ends it. */
  preview(changes: Partial<ExplorerDocument>): void {
    batch(() => {
      this.#beforeGesture.value = this.resting.peek();
      this.document.value = { ...this.document.peek(), ...changes };
    });
  }

  /**
   * A preview that only the engine's answers follow, so that no control is drawn again for it. Each
   * takes the place of the last.
   */
  sketch(changes: Partial<ExplorerDocument>): void {
    batch(() => {
      this.#beforeGesture.value = this.resting.peek();
      this.#sketched.value = changes;
    });
  }

  #endGesture(): void {
    this.#beforeGesture.value = this.#sketched.value = undefined;
  }

  /** Makes all that was previewed one step of undo. `field` is as for `change`. */
  commit(field = ""): void {
    if (this.moving.peek()) this.open(this.asked.peek(), field);
  }

  /** Takes back all that was previewed. */
  abandon(): void {
    batch(() => {
      this.document.value = this.resting.peek();
      this.#endGesture();
    });
  }

  /** Starts again from this document, with nothing to undo. */
  protected startAt(document: ExplorerDocument): void {
    this.#first = document;
    batch(() => {
      this.#endGesture();
      this.#past.value = [];
      this.#future.value = [];
      this.document.value = document;
    });
  }

  /** A change to how things are looked at, which undo passes over. */
  show(changes: Partial<ExplorerDocument>): void {
    this.document.value = { ...this.document.peek(), ...changes };
  }

  undo(): void {
    this.#step(true);
  }

  redo(): void {
    this.#step(false);
  }

  #step(back: boolean): void {
    const [from, to] = back ? [this.#past, this.#future] : [this.#future, this.#past];
    const target = from.peek().at(-1);
    if (!target || this.moving.peek()) return;
    const current = this.document.peek();
    this.#last = { field: "", time: 0 };
    batch(() => {
      from.value = from.peek().slice(0, -1);
      to.value = [...to.peek(), current];
      this.document.value =
        target.source === current.source
          ? {
              ...target,
              view: current.view,
              dataPane: current.dataPane,
              projector: current.projector,
            }
          : target;
    });
  }
}
