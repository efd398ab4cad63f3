import type { Sentence } from "../text/sentences";
import { useStore } from "./store";

const numeral = /−?\d(?:[\d,.]*\d)?(?:×10[⁻⁰¹²³⁴-⁹]+)?(% CI)?/g;

/** In the words around a figure, a step or a bare 0 or 1 is no result. Nor is a unit's number. */
const blanked = (text: string, isFigure: boolean) =>
  text.replace(numeral, (found, level, at) =>
    level ||
    text.slice(0, at).endsWith("×\u00a0") ||
    (!isFigure && (/^[01]$/.test(found) || text.slice(0, at).endsWith("increase of ")))
      ? found
      : "___",
  );

/** While the numbers are hidden, it leaves blanks for them. */
export function Words({ sentence }: { sentence: Sentence }) {
  const hasNumbers = useStore().shows("numbers");
  const shown = (text: string, isFigure = false) => (hasNumbers ? text : blanked(text, isFigure));
  return (
    <>
      {sentence.map((phrase) =>
        typeof phrase === "string" ? (
          shown(phrase)
        ) : "name" in phrase ? (
          <var>{phrase.name}</var>
        ) : (
          <strong>{shown(phrase.figure, true)}</strong>
        ),
      )}
    </>
  );
}
