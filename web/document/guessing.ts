// The reader's own lines and planes. docs/guessing.md says how they follow the model.
import * as v from "valibot";

export const mostGuesses = 5;

const slot = v.picklist([0, 1, 2, 3, 4]);

/** The product of these variables. `as` tells their powers and levels apart. */
const termSchema = v.object({
  of: v.array(v.string()),
  as: v.optional(v.string(), ""),
  times: v.pipe(v.number(), v.finite()),
});

const guessSchema = v.object({
  /** Settles its colour and its dashes. */
  slot,
  name: v.string(),
  response: v.string(),
  /** A term that is left out has 0. */
  terms: v.array(termSchema),
});

export const guessingSchema = v.object({
  open: v.optional(v.boolean(), false),
  guesses: v.optional(v.pipe(v.array(guessSchema), v.maxLength(mostGuesses)), []),
  /** The one that has handles, and shows its misses. */
  chosen: v.optional(slot, 0),
  misses: v.optional(v.picklist(["squares", "segments", "none"]), "squares"),
  /** The positions of the coefficients that the surface is drawn over, if not the first ones. */
  along: v.optional(v.array(v.number()), []),
});

export type Guessing = v.InferOutput<typeof guessingSchema>;
export type StoredGuess = Guessing["guesses"][number];

export function renamedInGuessing(guessing: Guessing, column: string, name: string): Guessing {
  const escaped = column.replace(/[$(-+.?[-^{|}]/g, "\\$&");
  const word = new RegExp(`(?<![\\p{L}\\d._])${escaped}(?![\\p{L}\\d._(])`, "gu");
  const renamed = (text: string) => text.replace(word, () => name);
  return {
    ...guessing,
    guesses: guessing.guesses.map((guess) => ({
      ...guess,
      response: renamed(guess.response),
      terms: guess.terms.map((term) => ({ ...term, of: term.of.map(renamed) })),
    })),
  };
}
