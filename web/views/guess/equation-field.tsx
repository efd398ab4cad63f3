import { useSignal } from "@preact/signals";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { askAbout } from "../../engine/client";
import { asRefusal } from "../../engine/refusal";
import { equationText, type Guess, nameOf } from "./guesses";
import type { Guesses } from "./use-guesses";

/** The line follows each keystroke that can be read. A fault is told only when typing stops. */
export function EquationField({ guess, guesses }: { guess: Guess; guesses: Guesses }) {
  const id = useId();
  const written = equationText(guess, guesses.target);
  const draft = useSignal<string | undefined>(undefined);
  const fault = useSignal("");
  const isFinished = useSignal(false);
  /** How the draft's last good reading is written. Anything else came from a drag or an undo. */
  const typed = useRef(written);
  const latest = useRef({ guess, guesses });
  latest.current = { guess, guesses };

  function reset() {
    typed.current = written;
    draft.value = undefined;
    fault.value = "";
  }
  useLayoutEffect(() => {
    if (typed.current !== written) reset();
  }, [written]);

  async function read(equation: string) {
    draft.value = equation;
    isFinished.value = false;
    const { request } = guesses;
    try {
      const found = await askAbout(request, new AbortController().signal).model.guess({ equation });
      const now = latest.current;
      if (now.guesses.request !== request) return;
      const next = { ...now.guess, coefficients: Array.from(found.coefficients) };
      typed.current = equationText(next, now.guesses.target);
      now.guesses.change(next, `equation ${guess.slot}`);
      fault.value = "";
    } catch (error) {
      fault.value = asRefusal(error).message;
    }
  }

  const isFaulty = Boolean(fault.value && isFinished.value);
  return (
    <>
      <input
        class="guess-equation"
        value={draft.value ?? written}
        aria-label={`Equation of ${nameOf(guess)}`}
        aria-invalid={isFaulty || undefined}
        aria-describedby={isFaulty ? id : undefined}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        onFocus={() => guesses.show({ chosen: guess.slot })}
        onInput={({ currentTarget }) => read(currentTarget.value)}
        onBlur={() => (isFinished.value = true)}
        onKeyDown={({ key }) => {
          if (key === "Enter") isFinished.value = true;
          if (key === "Escape") reset();
        }}
      />
      {isFaulty && (
        <p id={id} class="message problem" role="alert">
          {fault.value}
        </p>
      )}
    </>
  );
}
