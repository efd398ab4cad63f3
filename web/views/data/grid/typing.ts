// Cells on their way into the document. The grid shows them at once, however busy the engine is,
// and one that is refused stays as it was typed.
import { signal } from "@preact/signals";
import { type TypedCells, withCells } from "../../../document/data-edits";
import type { Refusal } from "../../../engine/refusal";
import { asRefusal, type Store } from "../../store";

export interface Entry {
  row: number;
  column: string;
  text: string;
  accepted?: boolean;
  refusal?: Refusal;
}

export const keyOf = (row: number, column: string): string => `${row} ${column}`;

export class Typing {
  readonly entries = signal<ReadonlyMap<string, Entry>>(new Map());
  /** Why the last change to several cells or rows was not made. */
  readonly refusal = signal<Refusal | null>(null);
  readonly #store: Store;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(store: Store) {
    this.#store = store;
  }

  /** Runs `action` after all that was typed before it. */
  inTurn(action: () => unknown): void {
    this.refusal.value = null;
    this.#queue = this.#queue.then(action).catch((error) => {
      this.refusal.value = asRefusal(error);
    });
  }

  type(row: number, column: string, text: string): void {
    const entry = { row, column, text };
    const key = keyOf(row, column);
    const show = (shown: Entry) => {
      this.entries.value = new Map(this.entries.peek()).set(key, shown);
    };
    show(entry);
    this.inTurn(async () => {
      const outcome = await this.#write([{ column, rows: [row], texts: [text] }]).then(
        () => ({ accepted: true }),
        (error) => ({ refusal: asRefusal(error) }),
      );
      if (this.entries.peek().get(key) === entry) show({ ...entry, ...outcome });
    });
  }

  /** Several cells, as one step of undo. */
  fill(cells: TypedCells[]): void {
    this.inTurn(async () => {
      await this.#write(cells);
      const covers = (entry: Entry) =>
        cells.some(({ column, rows }) => column === entry.column && rows.includes(entry.row));
      this.forget((entry) => entry.refusal && covers(entry));
    });
  }

  forget(test: (entry: Entry) => unknown): void {
    const kept = [...this.entries.peek()].filter(([, entry]) => !test(entry));
    if (kept.length < this.entries.peek().size) this.entries.value = new Map(kept);
  }

  #write(cells: TypedCells[]): Promise<void> {
    return this.#store.changeData(async (document, { edited }) => {
      const [rowCount, columns] = await Promise.all([edited.rowCount(), edited.columns()]);
      return withCells(document, { rowCount, names: columns.map(({ name }) => name) }, cells);
    });
  }
}

const kept = new WeakMap<object, Typing>();

/** It outlives the grid, so that a look at another view loses nothing. */
export function typingOf(store: Store): Typing {
  const { source } = store.document.peek();
  const typing = kept.get(source) ?? new Typing(store);
  kept.set(source, typing);
  return typing;
}
