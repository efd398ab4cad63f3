// Moving, adding and removing points in one explorer. Each is a gesture, and so one step of undo.
import { batch, signal } from "@preact/signals";
import { withRowsDeleted } from "../../document/data-edits";
import { withUnmoved } from "../../document/moved-points";
import { asRefusal, Refusal } from "../../engine/refusal";
import type { Request } from "../../engine/request";
import type { Point } from "../../plots/box";
import type { Stage } from "../../plots/stage";
import { counted } from "../../text/numbers";
import { askOf } from "../ask-of";
import type { Store } from "../store";
import { Grip } from "./grip";
import type { Drawn } from "./rails";

/** A figure whose dots can be taken. */
export interface Surface {
  stage: Stage;
  drawn: Pick<Drawn, "report" | "picture">;
  element: HTMLElement;
}

/** What is in the hand, for its figure to show. */
export interface Holding {
  element: HTMLElement;
  from?: Point;
  words: string;
}

interface News {
  text: string;
  isProblem?: boolean;
  /** The fit that follows from it. */
  about?: Request;
}

export class Hand {
  readonly #store: Store;
  /** The figures on screen, in order. */
  readonly surfaces = new Set<{ current?: Surface }>();
  readonly holding = signal<Holding | undefined>(undefined);
  /** What was last done, or why it could not be. */
  readonly news = signal<News>({ text: "" });
  /** How the point in hand is being moved, from the moment that it is asked for. */
  by: "pointer" | "keys" | undefined;
  #held: { grip: Grip; surface: Surface } | undefined;
  /** Taking and dropping wait for the engine, and what comes meanwhile waits for them. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(store: Store) {
    this.#store = store;
  }

  #next(act: () => unknown): void {
    this.#turn = this.#turn.then(act).catch((error) => {
      this.by = undefined;
      this.#letGo();
      this.#store.abandon();
      this.news.value = { text: asRefusal(error).message, isProblem: true };
    });
  }

  #tell(text: string): void {
    this.news.value = { text, about: this.#store.requests.model.peek() };
  }

  #letGo(): void {
    this.#held = undefined;
    this.holding.value = undefined;
  }

  /** With no `row`, it adds one at `from`. */
  take(surface: Surface, by: "pointer" | "keys", from: Point, row?: number): void {
    const store = this.#store;
    this.drop();
    this.by = by;
    this.#next(async () => {
      const document = store.document.peek();
      const drawn = { ...surface.drawn, document, ask: askOf(document) };
      const grip = await Grip.take(drawn, surface.stage, from, row);
      // Other data may have been opened, or a change undone, while the engine answered.
      if (store.document.peek() !== document) return;
      this.#held = { grip, surface };
      batch(() => {
        this.news.value = { text: "" };
        store.pointing.value = null;
        store.heldRow.value = grip.row;
        this.#show();
      });
      if (by === "keys" && !grip.isNew) {
        this.news.value = {
          text: `Row ${grip.row} is picked up. Arrows move it, and Enter drops it.`,
        };
      }
    });
  }

  #show(): void {
    if (!this.#held) return;
    const { grip, surface } = this.#held;
    const { changes, words, isNew, from, row } = grip;
    batch(() => {
      if (changes || this.#store.moving.peek()) this.#store.sketch(changes ?? {});
      this.holding.value = { element: surface.element, from: isNew ? undefined : from, words };
      if (changes && this.by === "keys") this.#tell(`Row ${row}: ${words}.`);
    });
  }

  moveTo(to: Point): void {
    this.#next(() => this.#held?.grip.moveTo(to) && this.#show());
  }

  step(across: number, up: number): void {
    this.#next(() => {
      if (this.#held?.grip.step(across, up)) this.#show();
      else this.news.value = { text: "It goes no further that way." };
    });
  }

  cancel(): void {
    this.by = undefined;
    this.#next(() => {
      if (this.#held) this.news.value = { text: "Put back." };
      this.#letGo();
      this.#store.abandon();
    });
  }

  drop(): void {
    if (!this.by) return;
    this.by = undefined;
    this.#next(async () => {
      const held = this.#held;
      this.#letGo();
      if (!held) return;
      const { grip, surface } = held;
      if (!grip.changes) return this.#store.abandon();
      const { row, isNew, words } = grip;
      const least = surface.drawn.report.summary.n + Number(isNew);
      await this.#keep(`Row ${row} ${isNew ? "added at" : "moved to"} ${words}.`, least);
    });
  }

  remove(rows: readonly number[]): void {
    const store = this.#store;
    this.cancel();
    this.#next(async () => {
      const rowCount = await askOf(store.document.peek()).table.rowCount();
      const document = store.document.peek();
      const present = rows.filter((row) => row <= rowCount);
      if (present.length === 0) return;
      batch(() => {
        store.sketch({
          ...withRowsDeleted(document, present),
          ...withUnmoved(document, rowCount),
        });
        store.heldRow.value = store.pointing.value = null;
        store.selected.value = new Set();
      });
      const subject = present.length === 1 ? `Row ${present[0]}` : counted(present.length, "row");
      await this.#keep(`${subject} removed.`, 0);
    });
  }

  /** Keeps what was sketched, if the model still fits it, on at least this many rows. */
  async #keep(text: string, leastRows: number): Promise<void> {
    const store = this.#store;
    const { n } = await askOf(store.asked.peek())
      .model.summary()
      .catch((error) => {
        throw new Refusal("points", `Nothing was changed. ${asRefusal(error).message}`);
      });
    if (n < leastRows) {
      throw new Refusal(
        "points",
        "Nothing was changed, since that row would be left out of the fit: the filter rejects it, or it lacks a value that the model needs.",
      );
    }
    batch(() => {
      store.commit();
      this.#tell(text);
    });
  }
}

const hands = new WeakMap<Store, Hand>();

export function handOf(store: Store): Hand {
  const hand = hands.get(store) ?? new Hand(store);
  hands.set(store, hand);
  return hand;
}
