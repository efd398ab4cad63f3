// The active cell, the range that reaches from it, and how keys move them.

/** Positions from 0. The column headers are row −1. */
export interface Spot {
  row: number;
  column: number;
}

export interface Cursor {
  active: Spot;
  /** The opposite corner of the range. */
  far: Spot;
}

export interface Extent {
  /** With the empty rows at the end. */
  rows: number;
  filledRows: number;
  columns: number;
  rowsInView: number;
}

/** `bottom` and `right` are just past the range. */
export const rangeOf = ({ active, far }: Cursor) => ({
  top: Math.max(0, Math.min(active.row, far.row)),
  bottom: Math.max(active.row, far.row) + 1,
  left: Math.min(active.column, far.column),
  right: Math.max(active.column, far.column) + 1,
});

export type Range = ReturnType<typeof rangeOf>;

/** Where a key leads from `from`, if it is one that moves. With Ctrl it goes to the table's edge. */
export function destination(event: KeyboardEvent, from: Spot, extent: Extent): Spot | undefined {
  const toEdge = event.ctrlKey || event.metaKey;
  const { row, column } = from;
  const lastRow = Math.max(0, extent.filledRows - 1);
  const lastColumn = extent.columns - 1;
  const moves: Record<string, [number, number] | undefined> = {
    ArrowUp: [toEdge ? 0 : row - 1, column],
    ArrowDown: [toEdge ? lastRow : row + 1, column],
    ArrowLeft: [row, toEdge ? 0 : column - 1],
    ArrowRight: [row, toEdge ? lastColumn : column + 1],
    PageUp: [Math.max(0, row - extent.rowsInView), column],
    PageDown: [row + extent.rowsInView, column],
    Home: [toEdge ? 0 : row, 0],
    End: [toEdge ? lastRow : row, lastColumn],
  };
  const move = moves[event.key];
  return (
    move && {
      row: Math.max(event.shiftKey ? 0 : -1, Math.min(move[0], extent.rows - 1)),
      column: Math.max(0, Math.min(move[1], lastColumn)),
    }
  );
}

/** The next or previous cell in reading order, among the first `columns`. */
export function tabbed({ row, column }: Spot, back: boolean, columns: number): Spot {
  const index = Math.max(0, row * columns + column + (back ? -1 : 1));
  return { row: Math.floor(index / columns), column: index % columns };
}
