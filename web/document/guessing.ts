// The reader's own lines and planes. docs/guessing.md says how they follow the model.
import * as v from "valibot";
import type { Renaming } from "./names";
import { finite } from "./ranges";

export const mostGuesses = 5;

const slot = v.picklist([0, 1, 2, 3, 4]);

/** The product of these variables. `as` tells their powers and levels apart. */
const termSchema = v.object({
  of: v.array(v.string()),
  as: v.optional(v.string(), ""),
  times: finite,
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

export const renamedInGuessing = (guessing: Guessing, renamed: Renaming): Guessing => ({
  ...guessing,
  guesses: guessing.guesses.map((guess) => ({
    ...guess,
    response: renamed.variable(guess.response),
    terms: guess.terms.map((term) => ({ ...term, of: term.of.map(renamed.variable) })),
  })),
});
