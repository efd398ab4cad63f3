// A table of results as plain data, from which the page's table and every export are made.
import {
  formatApart,
  formatCount,
  formatInterval,
  formatNumber,
  formatPValue,
} from "../text/numbers";
import type { Cell } from "./delimited";
import type { TextTable } from "./tables";

type Value = number | null;

/** Text stays text. A number is shown to the document's digits, null as a dash and "" as nothing. */
export type ResultCell =
  | string
  | Value
  | { p: Value }
  | { count: number }
  /** R's name for a coefficient, which the page sets more readably. */
  | { term: string }
  /** With enough digits to tell it from a value one standard error away. */
  | { estimate: Value; stdError: Value }
  /** Two columns in a spreadsheet. */
  | { low: Value; high: Value }
  | { value: Cell; text: string };

export interface Results {
  /** Names the table for a screen reader, in Export and in its file. */
  title: string;
  /** A heading may come with what it means. */
  headings: readonly (string | readonly [heading: string, meaning: string])[];
  /** The first cell of a row is its name. */
  rows: readonly (readonly ResultCell[])[];
}

export const headingText = (heading: Results["headings"][number]): string =>
  typeof heading === "string" ? heading : heading[0];

/** The number that `formatNumber` wrote. */
export const numberShownBy = (text: string): number =>
  Number(text.replace("×10", "e").normalize("NFKC").replaceAll("−", "-").replaceAll(",", ""));

export function textOf(cell: ResultCell, digits: number): string {
  if (typeof cell === "string") return cell;
  if (cell === null || typeof cell === "number") return formatNumber(cell, digits);
  if ("p" in cell) return formatPValue(cell.p, digits);
  if ("term" in cell) return cell.term;
  if ("count" in cell) return formatCount(cell.count);
  if ("estimate" in cell) return formatApart(cell.estimate, cell.stdError, digits);
  return "low" in cell ? formatInterval(cell.low, cell.high, digits) : cell.text;
}

/** At full precision: two values for an interval, and otherwise one. */
export function valuesOf(cell: ResultCell): Cell[] {
  if (cell === null || typeof cell !== "object") return [cell];
  if ("p" in cell) return [cell.p];
  if ("term" in cell) return [cell.term];
  if ("count" in cell) return [cell.count];
  if ("estimate" in cell) return [cell.estimate];
  return "low" in cell ? [cell.low, cell.high] : [cell.value];
}

/** As the page shows it, for a document. */
export const textsOf = ({ headings, rows }: Results, digits: number): TextTable => [
  headings.map(headingText),
  ...rows.map((row) => headings.map((_, k) => textOf(row[k] === undefined ? "" : row[k], digits))),
];

/** At full precision, for a spreadsheet. */
export function cellsOf({ headings, rows }: Results): Cell[][] {
  const isInterval = headings.map((_, k) =>
    rows.some((row) => valuesOf(row[k] ?? null).length > 1),
  );
  return [
    headings
      .map(headingText)
      .flatMap((text, k) => (isInterval[k] ? [`${text} low`, `${text} high`] : [text])),
    ...rows.map((row) =>
      isInterval.flatMap((isPair, k) => {
        const [first = null, second = null] = valuesOf(row[k] ?? null);
        return isPair ? [first, second] : [first];
      }),
    ),
  ];
}
