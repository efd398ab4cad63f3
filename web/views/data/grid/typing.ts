// Cells on their way into the document. The grid shows them at once, however busy the engine is,
// and one that is refused stays as it was typed.
import { signal } from "@preact/signals";
import { type TypedCells, withCells } from "../../../document/data-edits";
import type { Source } from "../../../document/document";

import { asRefusal, type Refusal } from "../../../engine/refusal";
import { askOf } from "../../ask-of";
import type { Store } from "../../store";
import { areEmpty, shapeOf, withNamedCells } from "../column-changes";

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
  readonly #source: Source;
  #queue: Promise<unknown> = Promise.resolve();
  /** The cells that are last in the queue, which another may join. */
  #run: Entry[] | undefined;

  constructor(store: Store) {
    this.#store = store;
    this.#source = store.document.peek().source;
  }

  /** Runs `action` after all that was typed before it. */
  inTurn(action: () => unknown): void {
    this.refusal.value = null;
    this.#run = undefined;
    this.#queue = this.#queue.then(action).catch((error) => {
      this.#run = undefined;
      this.refusal.value = asRefusal(error);
    });
  }

  type(row: number, column: string, text: string): void {
    const entry = { row, column, text };
    this.entries.value = new Map(this.entries.peek()).set(keyOf(row, column), entry);
    const run = this.#run ?? [];
    if (run.push(entry) === 1) this.inTurn(() => this.#enter(run));
    this.#run = run;
  }

  /** Several cells, as one step of undo. The first of each column may be its name. */
  fill(cells: TypedCells[], startsWithNames: boolean): void {
    this.inTurn(async () => {
      await this.#store.changeData(async (document, ask) =>
        startsWithNames && (await areEmpty(ask, cells))
          ? withNamedCells(document, ask, cells)
          : withCells(document, await shapeOf(ask), cells),
      );
      const covers = (entry: Entry) =>
        cells.some(({ column, rows }) => column === entry.column && rows.includes(entry.row));
      this.forget((entry) => entry.refusal && covers(entry));
    });
  }

  forget(test: (entry: Entry) => unknown): void {
    const kept = [...this.entries.peek()].filter(([, entry]) => !test(entry));
    if (kept.length < this.entries.peek().size) this.entries.value = new Map(kept);
  }

  /** Each cell is a step of undo. Those typed while the engine was busy share one refit. */
  async #enter(run: Entry[]): Promise<void> {
    const { document: current } = this.#store;
    if (current.peek().source !== this.#source) {
      this.#run = undefined;
      return this.forget((entry) => run.includes(entry));
    }
    const refusals = new Map<Entry, Refusal>();
    let last = current.peek();
    await this.#store.changeData(async (document, ask) => {
      const steps = [];
      last = document;
      const shape = await shapeOf(ask);
      for (const entry of run) {
        const { row, column, text } = entry;
        try {
          const changes = withCells(last, shape, [{ column, rows: [row], texts: [text] }]);
          shape.rowCount = await askOf({ ...last, ...changes }).table.rowCount();
          last = { ...last, ...changes };
          steps.push(changes);
        } catch (error) {
          refusals.set(entry, asRefusal(error));
        }
      }
      if (this.#run === run) this.#run = undefined;
      return steps;
    });
    // Something else, such as the Undo button, changed the cells meanwhile.
    if (current.peek().edits !== last.edits) return this.#enter(run);
    const entries = new Map(this.entries.peek());
    for (const entry of run) {
      const [key, refusal] = [keyOf(entry.row, entry.column), refusals.get(entry)];
      if (entries.get(key) === entry) entries.set(key, { ...entry, refusal, accepted: !refusal });
    }
    this.entries.value = entries;
  }
}

const typings = new WeakMap<Store, WeakMap<Source, Typing>>();

/** It outlives the grid, so that a look at another view loses nothing. */
export function typingOf(store: Store): Typing {
  const kept = typings.get(store) ?? new WeakMap<Source, Typing>();
  typings.set(store, kept);
  const { source } = store.document.peek();
  const typing = kept.get(source) ?? new Typing(store);
  kept.set(source, typing);
  return typing;
}
