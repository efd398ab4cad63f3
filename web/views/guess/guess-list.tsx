// Each guess's name, equation and sum of squares, over those of the best fit.

import { useEffect, useId, useRef } from "preact/hooks";
import { mostGuesses } from "../../document/guessing";
import { groupColour } from "../../plots/groups";
import { counted, formatNumber } from "../../text/numbers";
import { Button } from "../button";
import { useStore } from "../store";
import { EquationField } from "./equation-field";
import { equationText, type Guess, lookOf, nameOf } from "./guesses";
import { useShowsBest } from "./reveal";
import { againstLeast, fullBarOf, SumBar } from "./sum-bar";
import type { Guesses } from "./use-guesses";

function Key({ group, dash }: { group?: number; dash?: string }) {
  return (
    <svg class="guess-key in-plot-colours" aria-hidden="true" style={{ color: groupColour(group) }}>
      <line x2="100%" y1="50%" y2="50%" stroke-dasharray={dash} />
    </svg>
  );
}

function Row(props: { guess: Guess; guesses: Guesses; least?: number; radios: string }) {
  const { guess, guesses, least } = props;
  const { judgement } = guesses;
  const sum = judgement?.guesses.find(({ slot }) => slot === guess.slot)?.sse;
  const { isPaper } = useStore().host;
  const isOnly = guesses.guesses.length === 1;
  const list = useRef<HTMLLIElement>(null);
  function remove() {
    const other = list.current?.parentElement?.querySelectorAll<HTMLElement>("[type=radio]");
    Array.from(other ?? [])
      .find((radio) => !list.current?.contains(radio))
      ?.focus();
    guesses.replaceAll(guesses.guesses.filter((kept) => kept !== guess));
  }
  return (
    <li ref={list}>
      {isPaper ? (
        <>
          <Key {...lookOf(guess)} />
          <span>{nameOf(guess)}</span>
        </>
      ) : (
        <>
          <label class="check">
            <input
              type="radio"
              name={props.radios}
              aria-label={`Move ${nameOf(guess)}`}
              checked={guess === guesses.chosen}
              onChange={() => guesses.show({ chosen: guess.slot })}
            />
            <Key {...lookOf(guess)} />
          </label>
          <input
            class="guess-name"
            value={guess.name}
            placeholder={nameOf({ ...guess, name: "" })}
            maxLength={24}
            aria-label={`Name of guess ${guess.slot + 1}`}
            onInput={({ currentTarget }) =>
              guesses.change({ ...guess, name: currentTarget.value }, `name ${guess.slot}`)
            }
          />
        </>
      )}
      <EquationField guess={guess} guesses={guesses} />
      {!isOnly && (
        <button
          type="button"
          class="quiet small"
          aria-label={`Remove ${nameOf(guess)}`}
          onClick={remove}
        >
          ✕
        </button>
      )}
      {judgement && sum !== undefined && (
        <SumBar {...{ sum, least }} full={fullBarOf(judgement)} group={lookOf(guess).group} />
      )}
    </li>
  );
}

/** Tells a screen reader of the chosen guess, whenever it is another equation. */
function useAnnouncement({ judgement }: Guesses, least: number | undefined) {
  const store = useStore();
  const equation = judgement && equationText(judgement.chosen, judgement.target);
  const last = useRef(equation);
  useEffect(() => {
    if (judgement && last.current) {
      const { sse } = judgement.chosen;
      const standing = least === undefined ? "" : againstLeast(sse, least);
      const sum = `Sum of squares ${formatNumber(sse)}${standing && `, ${standing}`}`;
      store.announce(`${sum}. ${nameOf(judgement.chosen)}: ${equation}.`);
    }
    last.current = equation;
  }, [equation]);
}

export function GuessList({ guesses }: { guesses: Guesses }) {
  const { judgement, setAside, error } = guesses;
  const least = useShowsBest() ? judgement?.sums.residual : undefined;
  const radios = useId();
  useAnnouncement(guesses, least);
  return (
    <>
      <ul class="guess-list" data-long={guesses.chosen.coefficients.length > 2 ? "" : undefined}>
        {guesses.guesses.map((guess) => (
          <Row key={guess.slot} {...{ guess, guesses, least, radios }} />
        ))}
        {judgement && least !== undefined && (
          <li class="best-fit">
            <Key />
            <span>Best fit</span>
            <SumBar sum={least} least={least} full={fullBarOf(judgement)} />
          </li>
        )}
      </ul>
      {error && <p class="message problem">{error.message}</p>}
      {setAside > 0 && (
        <p class="hint">
          Set aside: {counted(setAside, "equation")} of another model. Go back to that model before
          you guess here, or use Undo afterwards.
        </p>
      )}
    </>
  );
}

/** The new one starts where the chosen one is. */
export function AddGuess({ guesses }: { guesses: Guesses }) {
  const { guesses: all, chosen } = guesses;
  const slot = ([0, 1, 2, 3, 4] as const).find((free) => all.every((guess) => guess.slot !== free));
  return (
    <Button
      off={all.length >= mostGuesses}
      onClick={() => guesses.replaceAll([...all, { ...chosen, slot: slot ?? 0, name: "" }], slot)}
    >
      Add a guess
    </Button>
  );
}
