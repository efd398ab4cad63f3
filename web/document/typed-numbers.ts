// Reads numbers and symmetric matrices as textbooks, programs and spreadsheets write them.
import { Refusal } from "../engine/refusal";
import { counted } from "../text/numbers";

export function refuse(message: string): never {
  throw new Refusal("invalidData", message);
}

export const wordsIn = (text: string): string[] =>
  text.replace(/[−–]/g, "-").match(/[^\s,;&|()[\]{}\\⎡-⎦′]+/g) ?? [];

/** A decimal or a fraction. A correlation may have stars after it. */
function numberOf(word: string): number {
  const decimal = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
  const parts = word.replace(/\*+$/, "").split("/");
  if (parts.length > 2 || !parts.every((part) => decimal.test(part))) return Number.NaN;
  return Number(parts[0]) / Number(parts[1] ?? 1);
}

const isNumber = (word: string) => Number.isFinite(numberOf(word));

const numbersOf = (words: string[], what: string) =>
  words.map((word) => {
    const number = numberOf(word);
    return Number.isFinite(number)
      ? number
      : refuse(`“${word.slice(0, 30)}” in ${what} is not a number.`);
  });

export function numbersIn(text: string, what: string, count?: number): number[] {
  const numbers = numbersOf(wordsIn(text), what);
  if (count !== undefined && numbers.length !== count) {
    const advice =
      numbers.length > count ? " Write decimals with a point, and thousands with no comma." : "";
    refuse(`Type ${counted(count, "number")} for ${what}.${advice}`);
  }
  return numbers;
}

/** A spreadsheet's cells lie between tabs or semicolons, and there a comma can be a decimal mark. */
function fromSpreadsheet(text: string): string {
  const hasCells = /\S[\t;] *[-−–\d]/.test(text) && /\S\s*\n\s*\S/.test(text);
  if (!hasCells) return text;
  // In "1,200" alone it could as well part thousands.
  const isDecimal = !text.includes(".") && /\b0,\d|\d,(\d\d?|\d{4,})(?!\d)/.test(text);
  return (isDecimal ? text.replace(/(\d),(?=\d)/g, "$1.") : text).replaceAll(";", "\t");
}

/** The numbers of each line, without the names beside and above them. */
function rowsIn(text: string): number[][] {
  return fromSpreadsheet(text.replace(/\[\d*,\]|\[,\d+\]/g, ""))
    .split(/[\r\n;]|\\\\|\]\s*,?\s*\[/)
    .map((line) => wordsIn(line))
    .filter((words) => words.some(isNumber))
    .map((words) => numbersOf(words.slice(words.findIndex(isNumber)), "the matrix"));
}

/**
 * Whole, or either triangle, and otherwise undefined. A triangle of correlations may lack its
 * diagonal. Unless it is given, the size is the number of rows.
 */
export function symmetricIn(text: string, given?: number, isCorrelation = false) {
  const rows = rowsIn(text);
  const size = given ?? rows.length;
  const square = (at: (i: number, j: number) => number | undefined) =>
    Array.from({ length: size }, (_, i) => Array.from({ length: size }, (_, j) => at(i, j) ?? 1));
  const has = (count: number, lengthOf: (i: number) => number) =>
    rows.length === count && rows.every((row, i) => row.length === lengthOf(i));
  if (has(size, () => size)) return rows;
  if (has(1, () => size * size)) return square((i, j) => rows[0]?.[i * size + j]);
  for (const gap of isCorrelation ? [0, 1] : [0]) {
    if (has(size - gap, (i) => i + 1))
      return square((i, j) => rows[Math.max(i, j) - gap]?.[Math.min(i, j)]);
    if (has(size - gap, (i) => size - gap - i))
      return square((i, j) => rows[Math.min(i, j)]?.[Math.abs(i - j) - gap]);
  }
  return undefined;
}
