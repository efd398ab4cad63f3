// What each edit of the data does to a document. Each function gives the changes.

import { Refusal } from "../engine/refusal";
import type { ColumnKind, Edit } from "../engine/table";
import type { KnownColumn } from "../text/terms";
import { expressionsInCompare, renamedInCompare } from "./compare";
import { withNames } from "./describing";
import type { ExplorerDocument } from "./document";
import { fittingWithout, renamedInFitting } from "./fitting";
import { renamedInGuessing } from "./guessing";
import { renaming } from "./names";
import { renamedInPredicting } from "./predicting";
import { renamedInPresenting } from "./presenting";
import { renamedInSimulating } from "./simulating";
import { renamedInTests } from "./tests";

type Changes = Partial<ExplorerDocument>;

/** Text for some rows of one column, which is added if it is not there. */
export interface TypedCells {
  column: string;
  rows: number[];
  texts: string[];
}

/** The table after its edits. */
export interface Shape {
  rowCount: number;
  names: readonly string[];
}

export const expressionOf = ({ computed }: ExplorerDocument, column: string): string | undefined =>
  computed.find(({ name }) => name === column)?.expression;

/** The texts that name columns: the formula, the filter, the computed columns, and the pins. */
export const expressionsIn = ({
  formula,
  filter,
  computed,
  compare,
}: ExplorerDocument): string[] => [
  formula,
  filter,
  ...computed.map(({ expression }) => expression),
  ...expressionsInCompare(compare),
];

/** The first `count` of column3, column4 and so on that are not taken. */
export function freshNames(taken: readonly string[], count: number): string[] {
  const names: string[] = [];
  for (let number = taken.length + 1; names.length < count; number++) {
    if (!taken.includes(`column${number}`)) names.push(`column${number}`);
  }
  return names;
}

/** Rows are added as far as the last one that gets a value. */
export function withCells(document: ExplorerDocument, shape: Shape, cells: TypedCells[]): Changes {
  let rowCount = shape.rowCount;
  for (const { column, rows, texts } of cells) {
    if (expressionOf(document, column) !== undefined) {
      throw new Refusal(
        "computedCell",
        `“${column}” is computed, so its cells cannot be typed over. Change its expression, or the cells that it uses.`,
      );
    }
    rowCount = Math.max(rowCount, rows[texts.findLastIndex((text) => text.trim())] ?? 0);
  }
  const edits = [...document.edits];
  if (rowCount > shape.rowCount)
    edits.push({ action: "addRows", count: rowCount - shape.rowCount });
  for (const { column, rows, texts } of cells) {
    if (!shape.names.includes(column)) edits.push({ action: "addColumn", column });
    const within = rows.filter((row) => row <= rowCount);
    edits.push({ action: "setCells", column, rows: within, texts: texts.slice(0, within.length) });
  }
  return { edits };
}

export const withEdit = ({ edits }: ExplorerDocument, edit: Edit): Changes => ({
  edits: [...edits, edit],
});

export function withRowsDeleted(document: ExplorerDocument, rows: Iterable<number>): Changes {
  const deleted = new Set([...document.deleted, ...rows]);
  return {
    deleted: [...deleted].sort((a, b) => a - b),
    excluded: document.excluded.filter((row) => !deleted.has(row)),
  };
}

/** Adds a computed column, or changes the expression of one. */
export function withComputed(
  document: ExplorerDocument,
  name: string,
  expression: string,
): Changes {
  const at = document.computed.findIndex((column) => column.name === name);
  const computed = [...document.computed];
  computed[at < 0 ? computed.length : at] = { name, expression };
  return { computed };
}

const apartFrom = <Entry extends { column: string }>(entries: Entry[], columns: string[]) =>
  entries.filter(({ column }) => !columns.includes(column));

export const withReference = (document: ExplorerDocument, column: string, level: string) => ({
  references: [...apartFrom(document.references, [column]), { column, level }],
});

/**
 * The edits without the changes of kind that a column has had since its cells were last typed in.
 * A new kind is given from there, so that going back to the old one loses nothing.
 */
export function editsBeforeKind({ edits }: ExplorerDocument, column: string): Edit[] {
  let name: string | undefined = column;
  const kept: Edit[] = [];
  for (const edit of [...edits].reverse()) {
    if (name !== undefined && edit.action === "renameColumn" && edit.name === name) {
      name = edit.column;
    } else if (name !== undefined && edit.column === name) {
      if (edit.action === "setKind") continue;
      name = undefined;
    }
    kept.push(edit);
  }
  return kept.reverse();
}

/** `kindBefore` is the column's kind after `editsBeforeKind`. */
export function withKind(
  document: ExplorerDocument,
  column: string,
  kind: ColumnKind,
  kindBefore: ColumnKind | undefined,
): Changes {
  const edits = editsBeforeKind(document, column);
  return { edits: kind === kindBefore ? edits : [...edits, { action: "setKind", column, kind }] };
}

/** `rewritten` is `expressionsIn(document)` with the new name in place of the old. */
export function withRenamed(
  document: ExplorerDocument,
  column: string,
  name: string,
  [formula = "", filter = "", ...expressions]: string[],
  columns?: readonly KnownColumn[],
): Changes {
  const renamed = renaming(column, name, columns);
  const isComputed = expressionOf(document, column) !== undefined;
  return {
    ...(isComputed ? {} : withEdit(document, { action: "renameColumn", column, name })),
    formula,
    filter,
    computed: document.computed.map((other, i) => ({
      name: renamed.name(other.name),
      expression: expressions[i] ?? "",
    })),
    references: renamed.entries(document.references),
    units: renamed.entries(document.units),
    fitting: renamedInFitting(document.fitting, renamed),
    compare: renamedInCompare(
      document.compare,
      renamed,
      expressions.slice(document.computed.length),
    ),
    guessing: renamedInGuessing(document.guessing, renamed),
    tests: renamedInTests(document.tests, renamed),
    predicting: renamedInPredicting(document.predicting, renamed),
    describing: withNames(document.describing, renamed.name),
    presenting: renamedInPresenting(document.presenting, renamed),
    simulating: renamedInSimulating(document.simulating, renamed),
    partialTerm: document.partialTerm && renamed.term(document.partialTerm),
    time: renamed.name(document.time),
    cluster: renamed.name(document.cluster),
    against: renamed.name(document.against),
    // Its way back to the model before the remedy would have the old name.
    tried: undefined,
  };
}

/** All that goes with a column. */
export interface Removal {
  /** The column, and then those that are computed from it. */
  columns: string[];
  dropsFilter: boolean;
  /** The formula that is left. */
  formula: string;
}

export function withRemoved(document: ExplorerDocument, removal: Removal): Changes {
  const { columns, dropsFilter, formula } = removal;
  const [column = ""] = columns;
  const isComputed = expressionOf(document, column) !== undefined;
  return {
    ...(isComputed ? {} : withEdit(document, { action: "removeColumn", column })),
    formula,
    filter: dropsFilter ? "" : document.filter,
    computed: document.computed.filter(({ name }) => !columns.includes(name)),
    references: apartFrom(document.references, columns),
    units: apartFrom(document.units, columns),
    fitting: fittingWithout(document.fitting, columns),
    tried: undefined,
  };
}
