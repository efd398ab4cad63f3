// A column's name in the texts that settings hold, and what a rename does to each kind of text.
import { type KnownColumn, piecesOf } from "../text/terms";

/** As a formula has it. */
export const writtenName = (name: string): string =>
  /^\p{L}[\p{L}\d._]*$/u.test(name) ? name : `\`${name.replace(/[`\\]/g, "\\$&")}\``;

/** The engine renames in formulas and expressions. This is for what it does not parse. */
export function renaming(column: string, name: string, columns: readonly KnownColumn[] = []) {
  const before = writtenName(column);
  const isOfColumn = (word: string) =>
    word === before ||
    (word.startsWith(before) &&
      !word.endsWith("(") &&
      piecesOf(word, columns)[0]?.variable === column);
  const escaped = column.replace(/[$(-+.?[-^{|}]/g, "\\$&");
  const bare = new RegExp(`(?<![\\p{L}\\d._])${escaped}(?![\\p{L}\\d._(])`, "gu");
  const ofName = <Name extends string | undefined>(other: Name) =>
    other === column ? name : other;
  return {
    name: ofName,
    entries: <Entry extends { column: string }>(entries: Entry[]): Entry[] =>
      entries.map((entry) => ({ ...entry, column: ofName(entry.column) })),
    /** A term or a coefficient. That of a level runs two names together, which `columns` can part. */
    term: (text: string) =>
      text.replace(/`(?:\\.|[^`\\])*`|[\p{L}\d._]+\(?/gu, (word) =>
        isOfColumn(word) ? writtenName(name) + word.slice(before.length) : word,
      ),
    /** A variable as an axis or an equation shows it, with no backticks. Plain words are a name. */
    variable: (text: string) =>
      /[-+*/^(<>=]/.test(text) ? text.replace(bare, () => name) : ofName(text),
  };
}

export type Renaming = ReturnType<typeof renaming>;
