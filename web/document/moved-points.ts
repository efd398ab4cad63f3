// What moving, adding and removing points by hand does to a document.
import type { Edit } from "../engine/table";
import type { ExplorerDocument } from "./document";

type Changes = Partial<ExplorerDocument>;

/** A row's new texts, by column. */
export type RowCells = ReadonlyMap<string, string>;

const isOfRows = ({ action }: Edit) => action === "setCells" || action === "addRows";

export const editsOfRow = (row: number, cells: RowCells): Edit[] =>
  Array.from(cells, ([column, text]) => ({
    action: "setCells",
    column,
    rows: [row],
    texts: [text],
  }));

/** The first change by hand notes how the data stood. `rowCount` is the table's before it. */
export const withUnmoved = ({ unmoved, edits, deleted }: ExplorerDocument, rowCount: number) => ({
  unmoved: unmoved ?? { rowEdits: edits.filter(isOfRows).length, rowCount, deleted },
});

/** The row after the last is added. */
export function withPoint(
  document: ExplorerDocument,
  rowCount: number,
  row: number,
  cells: RowCells,
): Changes {
  const added: Edit[] = row > rowCount ? [{ action: "addRows", count: 1 }] : [];
  return {
    edits: [...document.edits, ...added, ...editsOfRow(row, cells)],
    ...withUnmoved(document, rowCount),
  };
}

const laterEdits = ({ edits, unmoved }: ExplorerDocument) =>
  unmoved ? edits.filter(isOfRows).slice(unmoved.rowEdits) : [];

/** The rows that were changed, added or deleted since a point was first moved. */
export function changedRows(document: ExplorerDocument): number[] {
  const { unmoved, deleted } = document;
  if (!unmoved) return [];
  const [gone, goneBefore] = [new Set(deleted), new Set(unmoved.deleted)];
  const typed = laterEdits(document).flatMap(({ rows = [] }) => Array.from(rows));
  const rows = new Set([...typed, ...deleted.filter((row) => !goneBefore.has(row))]);
  // A row that was added and then removed is no change.
  return [...rows].filter((row) => row <= unmoved.rowCount || !gone.has(row)).sort((a, b) => a - b);
}

/** The rows as they were before that. What was since done to whole columns stays. */
export function withPointsReset(document: ExplorerDocument): Changes {
  const { unmoved, edits, excluded } = document;
  if (!unmoved) return {};
  const later = new Set(laterEdits(document));
  return {
    edits: edits.filter((edit) => !later.has(edit)),
    deleted: unmoved.deleted,
    excluded: excluded.filter((row) => row <= unmoved.rowCount),
    unmoved: undefined,
  };
}
