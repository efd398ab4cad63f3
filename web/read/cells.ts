// Cells whose bounds and types are already known, as text that the reader cannot mistake.

/** ASCII's unit separator. Text that has it is split nowhere else, and has decimal points. */
const separator = "\u001f";

function cellText(cell: unknown): string {
  if (cell === null || cell === undefined) return "";
  if (typeof cell === "number") return String(cell);
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  if (cell instanceof Date) {
    // A sheet keeps a time as a fraction of a day, which can fall a millisecond short.
    const time = new Date(Math.round(cell.getTime() / 10) * 10);
    return Number.isNaN(time.getTime())
      ? "#NUM!"
      : time.toISOString().replace("T00:00:00.000Z", "");
  }
  const text = typeof cell === "string" ? cell : JSON.stringify(cell);
  return /["\r\n]/.test(text) || text.includes(separator)
    ? `"${text.replaceAll('"', '""')}"`
    : text;
}

/** One line to a row. Each cell ends with the separator, so that even one column shows it. */
export function textOfCells(rows: ReadonlyArray<readonly unknown[]>): string {
  return rows.map((row) => row.map(cellText).join(separator) + separator).join("\n");
}
