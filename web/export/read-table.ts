// A table on screen that was not made from `Results`, read back into them.
import { numberShownBy, type ResultCell, type Results } from "./results";

const textIn = (cell: Element) => (cell.textContent ?? "").replace(/\s+/g, " ").trim();

/** For a cell's title, which is what a spreadsheet gets in place of the digits shown. */
export const inFull = (value: number | null | undefined) => value?.toString();

/** A number as `formatNumber` writes it, or as the cell's title has it in full. */
function numberIn(cell: HTMLElement): ResultCell {
  const text = textIn(cell);
  if (Number(cell.title)) return { value: Number(cell.title), text };
  return /^−?\d[\d,]*(\.\d+)?(×10[⁻⁰¹²³⁴-⁹]+)?$/.test(text)
    ? { value: numberShownBy(text), text }
    : text;
}

export function resultsIn(table: HTMLTableElement): Results {
  const cellsIn = <Value>(row: HTMLTableRowElement, read: (cell: HTMLElement) => Value) =>
    Array.from(row.cells).flatMap((cell) => [
      read(cell),
      ...Array<string>(cell.colSpan - 1).fill(""),
    ]);
  const [head, ...body] = table.rows;
  return {
    title: table.closest("[aria-label]")?.getAttribute("aria-label") ?? "Table",
    headings: head ? cellsIn(head, textIn) : [],
    rows: body.map((row) =>
      cellsIn(row, (cell) => (cell.localName === "th" ? textIn : numberIn)(cell)),
    ),
  };
}
