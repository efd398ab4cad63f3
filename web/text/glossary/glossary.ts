// Finds what a statistical term means.
import { basics } from "./basics";
import { checks } from "./checks";
import { inference } from "./inference";
import { methods } from "./methods";

export interface Entry {
  title: string;
  meaning: string;
  names: readonly string[];
}

export const glossary: Entry[] = Object.entries({ ...basics, ...inference, ...checks, ...methods })
  .map(([title, [meaning, ...names]]) => ({ title, meaning, names: [title, ...names] }))
  .sort((one, other) => one.title.localeCompare(other.title, "en"));

/** Case matters in a symbol: r is not R. */
const keyOf = (name: string) => (name.length > 2 ? name.toLowerCase() : name);

const byName = new Map(
  glossary.flatMap((entry) => entry.names.map((name) => [keyOf(name), entry] as const)),
);

/** The entry for a heading or a statistic's name, such as "95% CI" or "F(2, 29)". */
export function entryFor(label: string): Entry | undefined {
  const bare = label.replace(/^[\d.]+% | ?\([^()]*\)$| = \d+$|(?<=residual)s$/g, "");
  return byName.get(keyOf(label)) ?? byName.get(keyOf(bare));
}

/** Longer names come first, so that "standard error" is not read as less. A lone letter is no word. */
const phrases = [...byName.keys()]
  .filter((name) => name.length > 1)
  .sort((one, other) => other.length - one.length)
  .map((name) => name.replace(/[().]/g, "\\$&"));
const mention = new RegExp(`(?<![\\p{L}\\d])(${phrases.join("|")})s?(?![\\p{L}\\d])`, "giu");

/** The entries that a text mentions, in its order. */
export const entriesIn = (text: string): Entry[] => [
  ...new Set(
    Array.from(text.matchAll(mention)).flatMap(([, name = ""]) => byName.get(keyOf(name)) ?? []),
  ),
];
