// The grid's state, and what can be done to it by any means: keys, pointer or buttons.
import { batch, signal } from "@preact/signals";
import { expressionOf, type TypedCells, withRowsDeleted } from "../../../document/data-edits";
import { Refusal } from "../../../engine/refusal";
import type { ColumnHeading } from "../../../engine/table";
import { RowSet, type Rows, toggled } from "../../../plots/row-set";
import { formatCount } from "../../../text/numbers";
import type { Store } from "../../store";
import { type Cursor, rangeOf, type Spot } from "./cursor";
import { positionOf, rowAt, rowsAt } from "./row-numbers";
import { keyOf, type Typing, typingOf } from "./typing";

/** `original` is the cell's text, if the editor opened on that and not on a first keystroke. */
export interface Draft {
  row: number;
  column: string;
  text: string;
  original?: string;
}

/** A new table shows this many rows to type into. */
const fewestRows = 12;
/** A longer range is not lit in the plots. */
const mostRowsLinked = 100_000;

/** Each of these cells is written down in the document. */
const mostCellsChanged = 200_000;

export function checkCellCount(count: number, most: number): void {
  if (count <= most) return;
  throw new Refusal(
    "tooManyCells",
    `That is ${formatCount(count)} cells, and the grid takes ${formatCount(most)} at a time. Try fewer.`,
  );
}

const origin: Spot = { row: 0, column: 0 };

export class Sheet {
  readonly store: Store;
  readonly typing: Typing;
  readonly shape = signal<{ rowCount: number; columns: readonly ColumnHeading[] }>({
    rowCount: 0,
    columns: [],
  });
  readonly draft = signal<Draft | null>(null);
  /** The column whose menu is open. */
  readonly menu = signal<string | null>(null);
  /** Whether Tab moves among the cells. Until a click or an edit, it passes the grid by. */
  holdsTab = false;
  /** Whether the last press was a finger's. */
  byTouch = false;
  /** Gives the grid the focus. */
  focus = () => {};
  /** The column where a run of Tabs began, to which Enter returns. */
  tabStart: number | undefined;
  readonly #cursor = signal<Cursor>({ active: origin, far: origin });
  /** The selection that the range made, as opposed to a brush in a plot. */
  #linked: Rows | undefined;

  constructor(store: Store) {
    this.store = store;
    this.typing = typingOf(store);
  }

  get deleted(): readonly number[] {
    return this.store.document.value.deleted;
  }

  get columns(): readonly ColumnHeading[] {
    return this.shape.value.columns;
  }

  /** How many of the table's rows are in the grid. */
  get presentRows(): number {
    return positionOf(this.deleted, this.shape.value.rowCount + 1);
  }

  /** The same, with those that are being added by typing. */
  get filledRows(): number {
    let last = this.shape.value.rowCount;
    for (const { row } of this.typing.entries.value.values()) last = Math.max(last, row);
    return positionOf(this.deleted, last + 1);
  }

  /** There is an empty row at the end, unless the cells are locked. */
  get shownRows(): number {
    if (!this.store.allows("cells")) return Math.max(1, this.presentRows);
    return Math.max(fewestRows, this.filledRows + 1, this.#cursor.value.active.row + 1);
  }

  get cursor(): Cursor {
    const { active, far } = this.#cursor.value;
    const last = Math.max(0, this.columns.length - 1);
    const within = ({ row, column }: Spot) => ({ row, column: Math.min(column, last) });
    return { active: within(active), far: within(far) };
  }

  /** Changes with each move, even to the same cell. */
  get lastMove(): object {
    return this.#cursor.value;
  }

  /** The rows of the range that the table has. */
  get rangeRows(): number[] {
    const { top, bottom } = rangeOf(this.cursor);
    return rowsAt(this.deleted, top, Math.min(bottom, this.presentRows));
  }

  get ownsSelection(): boolean {
    return this.store.selected.value === this.#linked;
  }

  isComputed(column: string): boolean {
    return expressionOf(this.store.document.value, column) !== undefined;
  }

  /** With `linksRows`, even one row is selected in the plots. */
  select(active: Spot, far = active, linksRows = active.row !== far.row): void {
    this.tabStart = undefined;
    batch(() => {
      this.commit();
      this.#cursor.value = { active, far };
      const { selected } = this.store;
      if (linksRows) {
        const isShort = Math.abs(active.row - far.row) < mostRowsLinked;
        this.#linked = new RowSet(isShort ? this.rangeRows : []);
        selected.value = this.#linked;
      } else if (selected.peek() === this.#linked && this.#linked.size > 0) {
        selected.value = new Set();
      }
    });
  }

  /** Adds a row to the selected ones, or takes it out. */
  toggleRow(position: number): void {
    const before = this.store.selected.peek();
    const row = rowAt(this.deleted, position);
    const rows = position < this.presentRows ? new RowSet(toggled(before, row)) : before;
    this.select({ row: position, column: this.cursor.active.column });
    this.#linked = rows;
    this.store.selected.value = rows;
  }

  selectRows(from: number, to: number): void {
    this.select({ row: from, column: 0 }, { row: to, column: this.columns.length - 1 }, true);
  }

  /** Opens the editor on the active cell, or the menu of a column that has no cells to edit. */
  edit(text: string, original?: string): void {
    const { active } = this.cursor;
    const column = this.columns[active.column]?.name;
    if (column === undefined || !this.store.allows("cells")) return;
    if (active.row < 0 || this.isComputed(column)) {
      this.menu.value = column;
      return;
    }
    this.holdsTab = true;
    this.#cursor.value = { active, far: active };
    this.draft.value = { row: rowAt(this.deleted, active.row), column, text, original };
  }

  commit(): void {
    const draft = this.draft.peek();
    if (!draft) return;
    this.draft.value = null;
    if (draft.text !== draft.original) this.typing.type(draft.row, draft.column, draft.text);
  }

  /** What was typed in the active cell, if the table does not show it yet. */
  get activeEntry() {
    const { row, column } = this.cursor.active;
    const key = keyOf(rowAt(this.deleted, row), this.columns[column]?.name ?? "");
    return this.typing.entries.value.get(key);
  }

  /** `cells` is called only if there are few enough of them. */
  fill(count: number, cells: () => TypedCells[], startsWithNames = false): void {
    if (count > mostCellsChanged) this.typing.inTurn(() => checkCellCount(count, mostCellsChanged));
    else if (count > 0) this.typing.fill(cells(), startsWithNames);
  }

  clearRange({ top, bottom, left, right } = rangeOf(this.cursor)): void {
    const end = Math.min(bottom, this.filledRows);
    const names = this.columns.slice(left, right).map(({ name }) => name);
    const typed = names.filter((name) => !this.isComputed(name));
    this.fill((end - top) * names.length, () => {
      const rows = rowsAt(this.deleted, top, end);
      const texts = rows.map(() => "");
      return (typed.length > 0 ? typed : names).map((column) => ({ column, rows, texts }));
    });
  }

  deleteRows(rows: number[]): void {
    const { store } = this;
    const { top } = rangeOf(this.cursor);
    this.select({ row: top, column: this.cursor.active.column });
    store.selected.value = new Set();
    this.typing.inTurn(async () => {
      await store.changeData((document) => withRowsDeleted(document, rows));
      this.typing.forget(({ row }) => rows.includes(row));
    });
  }
}
