// The document's guesses at a fit: what the engine says of them, and the ways to change them.
import { useMemo, useRef } from "preact/hooks";
import type { Guessing } from "../../document/guessing";
import { allOf } from "../../engine/all-of";
import type { Result } from "../../engine/core";
import type { Request } from "../../engine/request";
import { decadeBelow, roundTo } from "../../plots/placing";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";
import { firstGuess, type Guess, guessesFor, reachOf, storedOf, type Target } from "./guesses";
import { columnsOf, type Places, placesOf } from "./places";

/** Squares past this many would only be a smear. */
export const mostMisses = 100;
const mostPredictions = 2000;

export interface Judged extends Guess {
  sse: number;
  sketch: Result<"guessSketch">;
}

/** One answer, so that the line, its squares and its sum agree. */
export interface Judgement {
  target: Target;
  places: Places;
  /** Of the response. */
  reach: { low: number; range: number };
  sums: Result<"sumsOfSquares">;
  guesses: Judged[];
  chosen: Judged;
}

/** The coefficients that bring one handle to this height, with no more digits than can be seen. */
function lifted({ chosen, reach }: Judgement, handle: number, height: number): number[] {
  const { heights, lifts, sizes } = chosen.sketch;
  const rise = height - (heights[handle] ?? 0);
  return chosen.coefficients.map((value, k) => {
    const change = rise * (lifts[handle]?.[k] ?? 0);
    const size = sizes[k] ?? 0;
    const unseen = reach.range / 400 / size;
    // A lift that is only rounding leaves a typed number as it is.
    return Math.abs(change) > 1e-6 * unseen ? roundTo(value + change, decadeBelow(unseen)) : value;
  });
}

/** `request` is the one that `target` came from. */
export function useGuesses(target: Target, request: Request) {
  const store = useStore();
  const { guessing } = store.document.value;
  const stored = useMemo(() => guessesFor(guessing.guesses, target), [guessing.guesses, target]);
  const setting = useMemo(() => {
    const places = placesOf(target);
    const columns = columnsOf(places, target);
    return { target, places, columns, reach: reachOf(target), first: [firstGuess(target)] };
  }, [target]);
  const guesses = stored.length > 0 ? stored : setting.first;
  const chosen = (guesses.find(({ slot }) => slot === guessing.chosen) ?? guesses[0]) as Guess;

  const answer = useAnswer(
    request,
    async ({ model }): Promise<Judgement> => {
      const { places, columns } = setting;
      const judge = (guess: Guess): Promise<Judged> => {
        const { coefficients } = guess;
        const rows = places.kind === "predictions" ? mostPredictions : mostMisses;
        const more = guess === chosen && { handles: places.handles.length, rows };
        return allOf({
          ...guess,
          sse: model.guess({ coefficients }).then(({ sse }) => sse),
          sketch: model.guessSketch({ coefficients, places: columns, ...more }),
        });
      };
      const [sums, ...judged] = await Promise.all([model.sumsOfSquares(), ...guesses.map(judge)]);
      return {
        ...setting,
        sums,
        guesses: judged,
        chosen: judged[guesses.indexOf(chosen)] as Judged,
      };
    },
    [setting, guesses, chosen],
  );

  const withSettings = (changes: Partial<Guessing>) => ({
    guessing: { ...store.document.peek().guessing, ...changes },
  });
  const withGuesses = (all: readonly Guess[], slot = chosen.slot) =>
    withSettings({ guesses: storedOf(all, target), chosen: slot });
  const withGuess = (guess: Guess) =>
    withGuesses(
      guesses.map((other) => (other.slot === guess.slot ? guess : other)),
      guess.slot,
    );
  const place = (coefficients: readonly number[]) =>
    store.preview(withGuess({ ...chosen, coefficients }));

  // Each frame starts from where the drag began, so that rounding does not add up.
  const grabbed = useRef<Judgement>();
  return {
    target,
    request,
    guesses,
    chosen,
    /** How many of the document's guesses are equations of another model. */
    setAside: guessing.guesses.length - stored.length,
    judgement: answer.value,
    error: answer.error,
    show: (changes: Partial<Guessing>) => store.show(withSettings(changes)),
    /** As one step of undo. `field` is as for `Store.change`. */
    change: (guess: Guess, field?: string) => store.change(withGuess(guess), field),
    replaceAll: (all: readonly Guess[], slot?: Guess["slot"]) =>
      store.change(withGuesses(all, slot)),
    /** One frame of a drag of the chosen guess, to these coefficients or by one of its handles. */
    place,
    lift(handle: number, height: number) {
      if (!store.moving.peek()) grabbed.current = answer.value;
      const from = grabbed.current;
      if (from?.chosen.slot === chosen.slot && from.target === target) {
        place(lifted(from, handle, height));
      }
    },
    /** What a handle does when it is let go. */
    release: { onEnd: () => store.commit(), onCancel: () => store.abandon() },
  };
}

export type Guesses = ReturnType<typeof useGuesses>;
